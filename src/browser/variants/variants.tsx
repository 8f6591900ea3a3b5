import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { formatValue } from '../../core/design/declarations.js';
import { leanDesign, ruleValues } from '../../core/design/from-rules.js';
import { demandRules } from '../../core/design/rules.js';
import { GAMES } from '../../games/index.js';
import { usePage } from '../../web/page/context.js';
import { dress, useLook } from '../../web/page/look.js';
import { RuleInput } from '../../web/page/sheets/rules.js';
import type { Choice } from './choice.js';

interface Props {
  readonly choice: Choice;
}

/** The page takes the chosen game's colours while this is open, and then returns to those of the game in play. */
export function GameTabs({ choice }: Props): JSX.Element {
  const { host, look: tableLook } = usePage();
  const look = useLook(host.connection, choice.game.id);
  useLayoutEffect(() => {
    dress(look, host.fontUrl);
    return () => dress(tableLook, host.fontUrl);
  }, [look.palette]);
  return (
    <fieldset class="side-by-side" aria-label="Game">
      {GAMES.map(({ game }) => (
        <button
          key={game.id}
          type="button"
          aria-pressed={game === choice.game}
          onClick={() => game === choice.game || choice.choose({ game: game.id })}
        >
          {game.title}
        </button>
      ))}
    </fieldset>
  );
}

export function SourceSelect({ choice: { sources, source, typed, choose } }: Props): JSX.Element {
  return (
    <label>
      Edition
      <select value={source.key} onChange={(event) => choose({ source: event.currentTarget.value, rules: typed })}>
        {sources.map(({ key, label }) => (
          <option key={key} value={key}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Every rule of the game, folded away. Where room is short, the edition is folded away with them. */
export function Variants({ choice, withEdition }: Props & { readonly withEdition?: boolean }): JSX.Element {
  const { game, source, typed, rules, choose } = choice;
  const shown = rules.ok ? rules.value : demandRules(game, source.design);
  const values = ruleValues(game, shown);
  const changed = Object.keys(leanDesign(game, shown).rules ?? {});
  const changes = changed.map((name) => `${name.replaceAll('-', ' ')} ${formatValue(values[name] ?? '')}`);
  const summary = [...(withEdition ? [source.label.split(':', 1)[0]] : []), ...changes].join(' · ');
  return (
    <>
      <details class="variants">
        <summary>
          Variants <small>{summary}</small>
        </summary>
        {withEdition && <SourceSelect choice={choice} />}
        {Object.entries(game.rulebook.declarations).map(([name, declaration]) => (
          <RuleInput
            key={`${game.id} ${name}`}
            {...{ name, declaration }}
            usual={formatValue(values[name] ?? '')}
            value={typed[name]}
            set={(text) => choose({ source: source.key, rules: { ...typed, [name]: text } })}
          />
        ))}
      </details>
      {!rules.ok && (
        <p class="advice" role="alert">
          {rules.error.message}
        </p>
      )}
    </>
  );
}
