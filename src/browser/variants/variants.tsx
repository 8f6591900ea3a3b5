import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { formatValue } from '../../core/design/declarations.js';
import { leanDesign, ruleValues } from '../../core/design/from-rules.js';
import { demandRules } from '../../core/design/rules.js';
import { usePage } from '../../web/page/context.js';
import { dress, useLook } from '../../web/page/look.js';
import { RuleInput } from '../../web/page/sheets/rules.js';
import { DesignSelect, Mistake } from '../designs/select.js';
import { Notes } from '../print/notes.js';
import type { Choice } from './choice.js';

const NO_FILES =
  'This game’s design is not in this browser, so the kit will have its rules and cards, but not its pictures or print settings.';

/** Every rule of the game, folded away. */
function Variants({ choice: { game, source, typed, rules, vary } }: { readonly choice: Choice }): JSX.Element {
  const shown = rules.ok ? rules.value : demandRules(game, source.design);
  const values = ruleValues(game, shown);
  const changed = Object.keys(leanDesign(game, shown).rules ?? {});
  const changes = changed.map((name) => `${name.replaceAll('-', ' ')} ${formatValue(values[name] ?? '')}`);
  return (
    <>
      <details class="variants">
        <summary>
          Variants <small>{changes.join(' · ')}</small>
        </summary>
        {Object.entries(game.rulebook.declarations).map(([name, declaration]) => (
          <RuleInput
            key={`${game.id} ${name}`}
            {...{ name, declaration }}
            usual={formatValue(values[name] ?? '')}
            value={typed[name]}
            set={(text) => vary({ ...typed, [name]: text })}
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

/** The design and its variants. The page takes its game's colours while this is open. */
export function RulesChoice({
  choice,
  withWarnings,
}: {
  readonly choice: Choice;
  readonly withWarnings?: boolean;
}): JSX.Element {
  const { game, source, current, table, show } = choice;
  const { host, look: tableLook } = usePage();
  const look = useLook(host.connection, game.id);
  useLayoutEffect(() => {
    dress(look, host.fontUrl);
    return () => dress(tableLook, host.fontUrl);
  }, [look.palette]);
  const { title, version, deck } = source.design ?? {};
  const hasLostFiles = source.files === undefined && (title ?? version ?? deck) !== undefined;
  return (
    <>
      <DesignSelect chosen={source.id} other={table} onChoose={show} />
      {withWarnings && <Notes notes={hasLostFiles ? [NO_FILES] : (source.files?.[1].warnings ?? [])} />}
      {source.design ? <Variants choice={choice} /> : <Mistake of={current} />}
    </>
  );
}
