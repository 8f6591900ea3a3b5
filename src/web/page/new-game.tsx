import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../core/limits.js';
import { at, range } from '../../core/lists.js';
import { PAWNS } from '../../core/pawns.js';
import type { Declaration } from '../../core/rules.js';
import type { GameOffer, GameRequest, Lobby } from '../protocol.js';
import { PawnMark } from './marks.js';

interface RuleProps {
  readonly name: string;
  readonly declaration: Declaration;
  readonly offer: GameOffer;
}

/** A list, such as the keys' rows, follows the other rules and is set only in a design file. */
function RuleInput({ name, declaration, offer }: RuleProps): JSX.Element | null {
  const value = String(offer.values[name]);
  if (declaration.kind === 'list') return null;
  if (declaration.kind === 'number') {
    return (
      <label>
        {declaration.summary}
        <input
          name={`rule ${name}`}
          type="number"
          required
          min={declaration.min}
          max={declaration.max}
          defaultValue={value}
        />
      </label>
    );
  }
  const choices = Object.entries(declaration.values).toSorted(([a], [b]) => Number(b === value) - Number(a === value));
  return (
    <label>
      {declaration.summary}
      <select name={`rule ${name}`}>
        {choices.map(([word, meaning]) => (
          <option key={word} value={word}>
            {word}: {meaning}
          </option>
        ))}
      </select>
    </label>
  );
}

function readForm(form: HTMLFormElement, offer: GameOffer): GameRequest {
  const values = new FormData(form);
  const rules = Object.keys(offer.rules).flatMap((name) =>
    values.has(`rule ${name}`) ? [[name, String(values.get(`rule ${name}`))]] : [],
  );
  return {
    type: 'new',
    game: offer.id,
    players: values.getAll('player').map((name, seat) => String(name).trim() || at(PAWNS, seat).name),
    rules: Object.fromEntries(rules),
    hands: values.has('open') ? 'open' : 'hidden',
    board: !values.has('boardless'),
  };
}

export function NewGame({
  lobby,
  request,
}: {
  readonly lobby: Lobby;
  readonly request: (request: GameRequest) => void;
}): JSX.Element {
  const [offer, setOffer] = useState(at(lobby.games, 0));
  const [wanted, setWanted] = useState(offer.players.min);
  const count = Math.min(wanted, offer.players.max);
  const [first, ...more] = Object.entries(offer.rules).map(([name, declaration]) => (
    <RuleInput key={`${offer.id} ${name}`} name={name} declaration={declaration} offer={offer} />
  ));
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    request(readForm(event.currentTarget as HTMLFormElement, offer));
  };
  return (
    <form class="new-game" aria-label="New game" onSubmit={submit}>
      <fieldset class="buttons">
        <legend>Game</legend>
        <div>
          {lobby.games.map((game) => (
            <button key={game.id} type="button" aria-pressed={game.id === offer.id} onClick={() => setOffer(game)}>
              {game.title}
            </button>
          ))}
        </div>
      </fieldset>
      <label>
        Players
        <select value={count} onChange={(event) => setWanted(Number(event.currentTarget.value))}>
          {range(offer.players.min, offer.players.max).map((players) => (
            <option key={players}>{players}</option>
          ))}
        </select>
      </label>
      {PAWNS.slice(0, count).map((pawn, seat) => (
        <div key={pawn.name} class="seat">
          <PawnMark pawn={pawn} />
          <input
            name="player"
            aria-label={`Name of player ${seat + 1}`}
            placeholder={pawn.name}
            maxLength={LIMITS.nameCharacters}
            autocomplete="off"
          />
        </div>
      ))}
      {first}
      {offer.advice && <p class="advice">{offer.advice}</p>}
      <details>
        <summary>More variants</summary>
        {more}
        {offer.options.includes('hands') && (
          <label class="tick">
            <input type="checkbox" name="open" defaultChecked={lobby.hands === 'open'} /> Open hands: tap each card
            drawn
          </label>
        )}
        {offer.options.includes('board') && (
          <label class="tick">
            <input type="checkbox" name="boardless" defaultChecked={!lobby.board} /> No board: only energy and cards
          </label>
        )}
      </details>
      <button type="submit" class="primary wide">
        Start the game
      </button>
    </form>
  );
}
