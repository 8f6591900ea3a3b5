import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../core/lists.js';
import { capitalised } from '../../core/words/phrases.js';
import { HIGHEST_TYPED } from '../../games/get-the-key/actions.js';
import { type Card, cardType, cardValue, deckCards, distinctCards, rowOf } from '../../games/get-the-key/cards.js';
import { checkCard } from '../../games/get-the-key/notation/check.js';
import type { Rules } from '../../games/get-the-key/rules/declarations.js';

function fullName({ deck }: Rules, card: Card): string {
  const title = rowOf(deck, card)?.title;
  return `${capitalised(cardType(card))} ${cardValue(card)}${title ? `: ${title}` : ''}`;
}

export function CardCheck({ rules }: { readonly rules: Rules }): JSX.Element {
  const cards = distinctCards(deckCards(rules.deck));
  const [asked, ask] = useState('');
  const [typed, type] = useState('5');
  const [played, play] = useState<readonly Card[]>([]);
  const card = cards.find((one) => one === asked) ?? at(cards, 0);
  const energy = /^\d+$/.test(typed) && Number(typed) <= HIGHEST_TYPED ? Number(typed) : undefined;
  const step = (by: number): void => type(String(Math.max(0, Math.min(HIGHEST_TYPED, (energy ?? 0) + by))));
  const shields = cardType(card) === 'push' ? cards.filter((one) => cardType(one) === 'shield') : [];
  const against = played.filter((one) => shields.includes(one));
  const copies = (list: readonly Card[], shield: Card): number => list.filter((one) => one === shield).length;
  /** Each tap on a card plays one more copy of it. A tap after the last copy goes back to none. */
  const cycle = (shield: Card): void =>
    play(
      copies(against, shield) < copies(deckCards(rules.deck), shield)
        ? [...against, shield]
        : against.filter((one) => one !== shield),
    );
  const verdict = energy === undefined ? undefined : checkCard(rules, card, energy, against);
  return (
    <>
      <div class="card-check">
        <label>
          Card
          <select value={card} onChange={(event) => ask(event.currentTarget.value)}>
            {cards.map((one) => (
              <option key={one} value={one}>
                {fullName(rules, one)}
              </option>
            ))}
          </select>
        </label>
        <button type="button" aria-label="Less energy" onClick={() => step(-1)}>
          −
        </button>
        <label>
          Energy
          <input
            inputMode="numeric"
            autocomplete="off"
            value={typed}
            onInput={(event) => type(event.currentTarget.value.trim())}
          />
        </label>
        <button type="button" aria-label="More energy" onClick={() => step(1)}>
          +
        </button>
      </div>
      {shields.length > 0 && (
        <fieldset class="shields">
          <legend>Shields played against it</legend>
          {shields.map((shield) => (
            <button key={shield} type="button" aria-pressed={against.includes(shield)} onClick={() => cycle(shield)}>
              {shield}
              {copies(against, shield) > 1 && ` ×${copies(against, shield)}`}
            </button>
          ))}
        </fieldset>
      )}
      <output class={verdict?.ok ? 'verdict' : 'verdict refused'}>
        {verdict?.say ?? `The energy must be a whole number from 0 to ${HIGHEST_TYPED}.`}
      </output>
    </>
  );
}
