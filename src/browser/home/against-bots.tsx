import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Edition } from '../../core/design/editions.js';
import { LIMITS } from '../../core/limits.js';
import { at, range } from '../../core/lists.js';
import { PAWNS } from '../../core/players/pawns.js';
import { settingsOf } from '../../core/table-options.js';
import { useAnswer } from '../../web/page/context.js';
import { guideTo, setGuide } from '../../web/page/play/guide.js';
import { BotKind } from '../../web/page/sheets/bots.js';
import { useGameRequest } from '../../web/page/sheets/games.js';
import { GameButton } from '../../web/page/sheets/new-game.js';
import { painted } from '../../web/page/taps/timing.js';
import type { GameOffer, NewGame } from '../../web/protocol.js';
import type { KeptDesign } from '../designs/design.js';
import { useDesigns } from '../designs/store.js';
import { SHARED_WORKER } from '../print/print-worker.js';

/** An edition, by default the one that we recommend, without the last table's variants. */
function asItComes({ editions }: GameOffer, wanted: Edition = 'balanced'): Pick<NewGame, 'edition' | 'rules'> {
  const { name, changes } = editions.find((edition) => edition.name === wanted) ?? at(editions, 0);
  return { edition: name, rules: Object.fromEntries(Object.keys(changes).map((rule) => [rule, ''])) };
}

/**
 * Everything has a default, so a tap on a game starts it. A design that the app was given is played as it stands,
 * and so is `only`, the current design, which is then all that is offered.
 */
export function AgainstBots({ only }: { readonly only?: KeptDesign }): JSX.Element {
  const lobby = useAnswer(undefined, 'lobby');
  const request = useGameRequest();
  const { all } = useDesigns();
  const isDesigned = ({ id }: GameOffer): boolean => all.find(({ now }) => now.game === id)?.from !== 'edition';
  const [typed, setTyped] = useState<string>();
  const [count, setCount] = useState(2);
  const [kind, setKind] = useState<string>();
  const [isGuided, setGuided] = useState<boolean>();
  useEffect(() => void painted().then(() => SHARED_WORKER.wake()), []);
  if (lobby === undefined) return <p class="hint">Loading…</p>;
  const { players } = lobby;
  const games = lobby.games.filter(({ id }) => id === (only?.now.game ?? id));
  const name = typed ?? players[0] ?? '';
  const kinds = at(games, 0).bots.filter((one) => games.every(({ bots }) => bots.includes(one)));
  const unnamed = at(PAWNS, 0).name;

  function start(offer: GameOffer): void {
    if (isGuided !== undefined || guideTo(offer.id) === undefined) setGuide(offer.id, isGuided ?? true);
    const bots = Array<string>(count).fill(kind ?? at(kinds, 0));
    const design = isDesigned(offer)
      ? { rules: {} }
      : asItComes(offer, only && (only.now.reading?.design.edition ?? 'original'));
    const table = { ...settingsOf(offer, { bots }), players: [name.trim() || unnamed], bots };
    void request({ ...table, ...design, type: 'new', game: offer.id }, 'The new game');
  }
  return (
    <>
      <p>{only ? '' : 'Tap a game to start. '}You need no kit: the app rolls the dice and deals the cards.</p>
      {only ? (
        <button type="button" class="primary" onClick={() => start(at(games, 0))}>
          Start the game
        </button>
      ) : (
        <fieldset class="offers" aria-label="Game">
          {games.map((offer) => (
            <GameButton key={offer.id} offer={offer} detail="Start" choose={() => start(offer)} />
          ))}
        </fieldset>
      )}
      <label class="tick">
        <input
          type="checkbox"
          checked={isGuided ?? games.some(({ id }) => guideTo(id)?.isOn ?? true)}
          onChange={(event) => setGuided(event.currentTarget.checked)}
        />
        Explain each rule when it first matters
      </label>
      <label>
        Your name
        <input
          placeholder={unnamed}
          maxLength={LIMITS.nameCharacters}
          autocomplete="off"
          value={name}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <label class="beside">
        Bots
        <select value={count} onChange={(event) => setCount(Number(event.currentTarget.value))}>
          {range(1, Math.min(...games.map((offer) => offer.players.max)) - 1).map((option) => (
            <option key={option}>{option}</option>
          ))}
        </select>
      </label>
      <BotKind label="Kind of bot" kinds={kinds} kind={kind ?? at(kinds, 0)} choose={setKind} />
    </>
  );
}
