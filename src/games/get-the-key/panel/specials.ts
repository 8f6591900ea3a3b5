import { tidy } from '../../../core/words/text.js';
import type { Aside, Button, Screen } from '../../../referee/panel.js';
import type { Play } from '../actions.js';
import { type Card, cardType, rowOf } from '../cards.js';
import { playsOf } from '../choices.js';
import { refereedEffects } from '../effects/carry-out.js';
import { formatCell, sameCell } from '../map/grid.js';
import { format } from '../notation/format.js';
import { cardLabel, specialText } from '../notation/wording.js';
import { playerAt, type State } from '../state.js';
import { CELL_OUTLINE, placeOf } from './scene.js';

/** Asks the next thing that tells some plays of a card apart: the rival, then the key, then its new cell. */
function asking(state: State, card: Card, plays: readonly Play[], isRivalNamed = false): Aside {
  const hint = specialText(state.rules, card);
  const among = (question: string, buttons: readonly Button[]): Aside => ({
    prompt: `${cardLabel(state.rules, card)}${question}`,
    hint,
    controls: [{ kind: 'buttons', buttons }],
  });
  if (!isRivalNamed && plays.some(({ rival }) => rival !== undefined)) {
    const rivals = state.players.flatMap(({ id, name }, owner): Button[] => {
      const theirs = plays.filter(({ rival }) => rival === id);
      const [first] = theirs;
      if (first === undefined) return [];
      return [
        { label: name, owner, line: format(first, state), opens: first.from && asking(state, card, theirs, true) },
      ];
    });
    return among(': on whom?', rivals);
  }
  const keys = state.keys.flatMap((key): Button[] => {
    const spots = plays.flatMap((play) =>
      play.to && sameCell(play.from ?? null, key)
        ? [{ ...placeOf(play.to), label: formatCell(play.to), line: format(play, state) }]
        : [],
    );
    const [first] = spots;
    const prompt = `Where does the key on ${formatCell(key)} go?`;
    const choice = { verb: 'Put it on', outline: CELL_OUTLINE, spots };
    const opens = { prompt, hint: 'Tap a dotted cell.', controls: [], choice, focus: placeOf(key) };
    return first ? [{ label: `Key on ${formatCell(key)}`, line: first.line, opens }] : [];
  });
  if (keys.length > 0) return among(': which key?', keys);
  return among('', [{ label: `Play ${card}`, line: `play ${card}` }]);
}

/** A special card's number tells nothing, so its button has its title and what it does. */
export function specialWords({ rules }: State, card: Card): Pick<Button, 'label' | 'detail'> {
  return {
    label: tidy(`${card} ${rowOf(rules.deck, card)?.title ?? ''}`),
    detail: specialText(rules, card).replace(/^"|"$/g, ''),
  };
}

/** What a tap on a special card that can be played opens: all its text, and whatever must be named with it. */
export function specialQuestion(state: State, card: Card): Aside {
  return asking(state, card, playsOf(state, card));
}

/** The card on top of the discards is this turn's while the mover's hand is short, or shorter still after a discard. */
export function specialChore(state: State): Screen['chore'] {
  const { rules, phase, discard, hasDiscarded } = state;
  const card = discard.at(-1);
  const played = rules.handSize - playerAt(state, state.mover).held - Number(hasDiscarded);
  if (phase !== 'act' || played < 1 || card === undefined) return undefined;
  if (cardType(card) !== 'special' || refereedEffects(state, card).length > 0) return undefined;
  return { title: `Carry out ${card}`, text: `${cardLabel(rules, card)}: ${specialText(rules, card)}` };
}
