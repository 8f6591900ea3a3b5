import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Edition } from '../../../core/design/editions.js';
import { LIMITS } from '../../../core/limits.js';
import { at, range } from '../../../core/lists.js';
import { assignPawns, PAWNS } from '../../../core/players/pawns.js';
import { type Settings, settingsOf, type TableOption } from '../../../core/table-options.js';
import type { GameOffer, Lobby, NewGame, TypedRules } from '../../protocol.js';
import { useAnswer, usePage } from '../context.js';
import { useKept } from '../kept.js';
import { dress, useLook } from '../look.js';
import { Emblem, PawnMark } from '../marks.js';
import { EditionChoice } from './edition.js';
import { RuleInputs } from './rules.js';

export const DRAFT = 'new-game';

/** What has been typed and chosen. Names and each game's rules outlast a change of game, edition or count. */
interface Draft {
  readonly game: string;
  readonly count: number;
  readonly names: readonly string[];
  readonly rules: Readonly<Record<string, TypedRules>>;
  readonly editions?: Readonly<Record<string, Edition>>;
  readonly settings: Settings;
}

function GameButton(props: { readonly offer: GameOffer; readonly isChosen: boolean; choose(): void }): JSX.Element {
  const { id, title, players } = props.offer;
  const look = useLook(usePage().host.connection, id);
  return (
    <button type="button" aria-pressed={props.isChosen} onClick={props.choose}>
      <Emblem look={look} />
      <span>{title}</span>{' '}
      <small>
        {players.min} to {players.max} players
      </small>
    </button>
  );
}

interface OptionsProps {
  readonly options: readonly TableOption[];
  readonly settings: Settings;
  set(changed: Settings): void;
}

/** How the table wants to be refereed. These change no rule, so they are not folded away with the variants. */
function TableOptions({ options, settings, set }: OptionsProps): JSX.Element | null {
  if (options.length === 0) return null;
  return (
    <fieldset class="table-options" aria-label="At this table">
      {options.map(({ name, values, summary }) => (
        <label key={name} class="tick">
          <input
            type="checkbox"
            checked={settings[name] === values[1]}
            onChange={({ currentTarget }) => set({ [name]: values[currentTarget.checked ? 1 : 0] })}
          />
          {summary}
        </label>
      ))}
    </fieldset>
  );
}

export function NewGameForm({ lobby, start }: { readonly lobby: Lobby; start(game: NewGame): void }): JSX.Element {
  const { client, host } = usePage();
  const { games, players } = lobby;
  const [saved, save] = useKept<Draft>(DRAFT, client.snapshot?.moments.game);
  const draft: Draft = saved ?? {
    game: at(games, 0).id,
    count: players.length,
    names: players,
    rules: {},
    settings: {},
  };
  const change = (changes: Partial<Draft>): void => save({ ...draft, ...changes });
  const offer = games.find(({ id }) => id === draft.game) ?? at(games, 0);
  const { min, max } = offer.players;
  const names = range(0, Math.max(min, Math.min(max, draft.count)) - 1).map((seat) => draft.names[seat] ?? '');
  const pawns = assignPawns(names.map((name) => name.trim()));
  const rules = draft.rules[offer.id] ?? {};
  const edition = draft.editions?.[offer.id] ?? offer.edition;
  const settings = settingsOf(offer, { ...lobby, ...draft.settings });
  const look = useLook(host.connection, offer.id);
  const advice = useAnswer(undefined, 'advice', { game: offer.id, edition, rules });
  useLayoutEffect(() => {
    if (!client.snapshot?.table) dress(look, host.fontUrl);
  }, [look.palette]);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const named = names.map((name, seat) => name.trim() || at(pawns, seat).name);
    start({ ...settings, type: 'new', game: offer.id, edition, players: named, rules });
  }
  return (
    <form aria-label="New game" onSubmit={submit}>
      <fieldset class="offers" aria-label="Game">
        {games.map((game) => (
          <GameButton key={game.id} offer={game} isChosen={game === offer} choose={() => change({ game: game.id })} />
        ))}
      </fieldset>
      <EditionChoice
        offer={offer}
        chosen={edition}
        choose={(name) => change({ editions: { ...draft.editions, [offer.id]: name } })}
      />
      <label class="beside">
        Players
        <select value={names.length} onChange={(event) => change({ count: Number(event.currentTarget.value) })}>
          {range(min, max).map((count) => (
            <option key={count}>{count}</option>
          ))}
        </select>
      </label>
      {pawns.map((pawn, seat) => (
        <div key={seat} class="seat">
          <PawnMark pawn={PAWNS.indexOf(pawn)} look={look} />
          <input
            aria-label={`Name of player ${seat + 1}`}
            placeholder={pawn.name}
            maxLength={LIMITS.nameCharacters}
            autocomplete="off"
            value={names[seat]}
            onInput={({ currentTarget }) =>
              change({
                names: PAWNS.map((_, other) => (other === seat ? currentTarget.value : (draft.names[other] ?? ''))),
              })
            }
          />
        </div>
      ))}
      <TableOptions
        options={offer.table}
        settings={settings}
        set={(changed) => change({ settings: { ...draft.settings, ...changed } })}
      />
      <RuleInputs
        key={offer.id}
        declarations={offer.rules}
        edition={offer.editions.find(({ name }) => name === edition) ?? at(offer.editions, 0)}
        typed={rules}
        set={(typed) => change({ rules: { ...draft.rules, [offer.id]: typed } })}
      />
      <div class="start">
        <div aria-live="polite">
          {advice?.map((words) => (
            <p key={words} class="advice">
              {words}
            </p>
          ))}
        </div>
        <button type="submit" class="primary">
          Start the game
        </button>
      </div>
    </form>
  );
}
