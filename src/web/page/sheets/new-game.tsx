import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Edition } from '../../../core/design/editions.js';
import { LIMITS } from '../../../core/limits.js';
import { at, range } from '../../../core/lists.js';
import { assignPawns, PAWNS } from '../../../core/players/pawns.js';
import { type Settings, settingsOf, type TableOption } from '../../../core/table-options.js';
import { capitalised } from '../../../core/words/phrases.js';
import type { GameOffer, Lobby, NewGame, TypedRules } from '../../protocol.js';
import { useAnswer, usePage } from '../context.js';
import { useKept } from '../kept.js';
import { dress, useLook } from '../look.js';
import { Emblem, PawnMark } from '../marks.js';
import { BotKind } from './bots.js';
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
  /** The kind of each. */
  readonly bots?: readonly string[];
  /** Of the host's designs when the rules were typed, since they are changes to those. */
  readonly stamp?: string;
}

export function GameButton(props: {
  readonly offer: GameOffer;
  readonly isChosen?: boolean;
  readonly detail?: string;
  choose(): void;
}): JSX.Element {
  const { id, title, players } = props.offer;
  const look = useLook(usePage().host.connection, id);
  return (
    <button type="button" aria-pressed={props.isChosen} onClick={props.choose}>
      <Emblem look={look} />
      <span>{title}</span> <small>{props.detail ?? `${players.min} to ${players.max} players`}</small>
    </button>
  );
}

interface OptionsProps {
  readonly options: readonly TableOption[];
  readonly settings: Settings;
  readonly hasBots: boolean;
  set(changed: Settings): void;
}

/** An option with more than two values. Bots can't play under its default if it has another for them. */
function OptionChoice({
  option,
  settings,
  hasBots,
  set,
}: Omit<OptionsProps, 'options'> & { readonly option: TableOption }): JSX.Element {
  const { name, values, summary, moreSummaries = [], caution, besideBots } = option;
  const meaning = [caution, summary, ...moreSummaries][values.indexOf(settings[name] ?? '')];
  return (
    <fieldset class="scale" aria-label={capitalised(name)}>
      <div>
        {values.slice(hasBots && besideBots ? 1 : 0).map((value) => (
          <button
            key={value}
            type="button"
            aria-pressed={value === settings[name]}
            onClick={() => set({ [name]: value })}
          >
            {capitalised(`${value} ${name}`)}
          </button>
        ))}
      </div>
      <p class="hint" aria-live="polite">
        {meaning?.replace(/\.?$/, '.')}
      </p>
    </fieldset>
  );
}

/** How the table wants to be refereed. These change no rule, so they are not folded away with the variants. */
function TableOptions({ options, ...rest }: OptionsProps): JSX.Element | null {
  const { settings, set } = rest;
  if (options.length === 0) return null;
  return (
    <fieldset class="table-options" aria-label="At this table">
      {options.map(
        (option) => option.values.length > 2 && <OptionChoice key={option.name} option={option} {...rest} />,
      )}
      {options
        .filter(({ values }) => values.length === 2)
        .map(({ name, values, summary }) => (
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

/** What the last table set for the sake of its bots goes with them, and what bots can't play under gives way to them. */
function tableSettings(offer: GameOffer, lobby: Lobby, chosen: Settings, bots: readonly string[]): Settings {
  const wanted = settingsOf(offer, { ...(lobby.bots.length > 0 && bots.length === 0 ? {} : lobby), ...chosen });
  const changed = offer.table.filter(({ name, values }) => wanted[name] !== values[0]);
  return settingsOf(offer, { ...Object.fromEntries(changed.map(({ name }) => [name, wanted[name]])), bots });
}

export function NewGameForm({ lobby, start }: { readonly lobby: Lobby; start(game: NewGame): void }): JSX.Element {
  const { client, host } = usePage();
  const { games, players } = lobby;
  const [saved, save] = useKept<Draft>(DRAFT, client.snapshot?.moments.game);
  const stamp = host.designs?.useStamp();
  const draft: Draft = (saved && { ...saved, ...(saved.stamp !== stamp && { rules: {} }) }) ?? {
    game: at(games, 0).id,
    count: players.length,
    names: players,
    rules: {},
    settings: {},
  };
  const change = (changes: Partial<Draft>): void => save({ ...draft, ...changes, stamp });
  const offer = games.find(({ id }) => id === draft.game) ?? at(games, 0);
  const bots = (draft.bots ?? lobby.bots)
    .slice(0, offer.players.max - 1)
    .map((kind) => (offer.bots.includes(kind) ? kind : at(offer.bots, 0)));
  const [min, max] = [Math.max(1, offer.players.min - bots.length), offer.players.max - bots.length];
  const names = range(0, Math.max(min, Math.min(max, draft.count)) - 1).map((seat) => draft.names[seat] ?? '');
  const pawns = assignPawns(names.map((name) => name.trim()));
  const rules = draft.rules[offer.id] ?? {};
  const edition = draft.editions?.[offer.id] ?? offer.edition;
  // The host's design has its own edition, and a form that is a moment behind must not ask for another.
  const asked = host.designs ? undefined : edition;
  const settings = tableSettings(offer, lobby, draft.settings, bots);
  const look = useLook(host.connection, offer.id);
  const advice = useAnswer(undefined, 'advice', { game: offer.id, edition: asked, rules });
  useLayoutEffect(() => {
    if (!client.snapshot?.table) dress(look, host.fontUrl);
  }, [look.palette]);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const named = names.map((name, seat) => name.trim() || at(pawns, seat).name);
    start({ ...settings, type: 'new', game: offer.id, edition: asked, players: named, bots, rules });
  }
  return (
    <form aria-label="New game" onSubmit={submit}>
      <fieldset class="offers" aria-label="Game">
        {games.map((game) => (
          <GameButton key={game.id} offer={game} isChosen={game === offer} choose={() => change({ game: game.id })} />
        ))}
      </fieldset>
      {host.designs ? (
        <host.designs.Choice game={offer.id} />
      ) : (
        <EditionChoice
          offer={offer}
          chosen={edition}
          choose={(name) => change({ editions: { ...draft.editions, [offer.id]: name } })}
        />
      )}
      <label class="beside">
        {bots.length > 0 ? 'People' : 'Players'}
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
      <label class="beside">
        Bots
        <select
          value={bots.length}
          onChange={({ currentTarget }) =>
            change({ bots: range(1, Number(currentTarget.value)).map((bot) => bots[bot - 1] ?? at(offer.bots, 0)) })
          }
        >
          {range(0, offer.players.max - 1).map((count) => (
            <option key={count}>{count}</option>
          ))}
        </select>
      </label>
      {bots.map((kind, index) => (
        <BotKind
          key={index}
          label={`Bot ${index + 1}`}
          kinds={offer.bots}
          kind={kind}
          choose={(chosen) => change({ bots: bots.map((other, place) => (place === index ? chosen : other)) })}
        />
      ))}
      <TableOptions
        hasBots={bots.length > 0}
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
        <button type="submit" class="primary submit">
          Start the game
        </button>
      </div>
    </form>
  );
}
