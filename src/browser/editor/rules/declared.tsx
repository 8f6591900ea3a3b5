import type { JSX } from 'preact';
import { choicesOf, formatValue } from '../../../core/design/declarations.js';
import { EDITIONS, type Edition, offeredEditions } from '../../../core/design/editions.js';
import { ruleValues } from '../../../core/design/from-rules.js';
import { editionsOf } from '../../../core/design/rules.js';
import { capitalised } from '../../../core/words/phrases.js';
import { usualValue, type Work, withEdition, withRule, withTitle, withValues } from './edits.js';
import { Mistake, SelectField, TextField } from './field.js';
import { inFormWords, labelOf } from './words.js';

/** Choices of up to so many characters fit in half the form's width. */
const SHORT = 26;

export function Heading({ work }: { readonly work: Work }): JSX.Element {
  const { game, form, keep } = work;
  const editions = offeredEditions(editionsOf(game), form.edition);
  return (
    <div class="rule-fields">
      <TextField
        label="Title"
        hint="The name on the kit"
        usual={form.rules.title}
        value={form.title}
        mistake={capitalised(form.mistakes.get('title') ?? '')}
        set={(title) => keep('the title', (now) => withTitle(now, title), 'title')}
      />
      <SelectField
        label="Edition"
        hint={`Starts from ${EDITIONS[form.edition]}`}
        value={form.mistakes.has('edition') ? '' : form.edition}
        options={editions.map((name) => [name, capitalised(name)])}
        mistake={form.mistakes.get('edition')}
        set={(edition) => keep('the edition', (now) => withEdition(now, edition as Edition))}
      />
    </div>
  );
}

function Rule({ work, name }: { readonly work: Work; readonly name: string }): JSX.Element | null {
  const { game, form, keep } = work;
  const { declarations } = game.rulebook;
  const declaration = declarations[name];
  if (declaration === undefined) return null;
  const [typed, mistake, what] = [form.typed[name], form.mistakes.get(name), `“${labelOf(name)}”`];
  const usual = typed === undefined ? formatValue(ruleValues(game, form.rules)[name] ?? '') : usualValue(work, name);
  const isWordy =
    declaration.kind === 'choice' && Object.values(declaration.values).some(({ length }) => length > SHORT);
  const shared = {
    label: labelOf(name),
    hint: `${declaration.summary}${typed === undefined ? '' : `. Usually ${(declaration.kind === 'choice' && declaration.values[usual]) || usual}`}`,
    mistake: mistake && inFormWords(mistake, declarations),
  };
  return (
    <div class={[typed !== undefined && 'changed', isWordy && 'wordy'].filter(Boolean).join(' ')}>
      {declaration.kind === 'choice' ? (
        <SelectField
          {...shared}
          value={String(form.design.rules?.[name] ?? typed ?? usual)}
          options={choicesOf(declaration.values).map(([word, meaning]) => [word, capitalised(meaning)])}
          set={(word) => keep(what, (now) => withValues(now, { [name]: word }))}
        />
      ) : (
        <TextField
          {...shared}
          isNumber={declaration.kind === 'number'}
          usual={usual}
          value={typed ?? ''}
          set={(text) => keep(what, (now) => withRule(now, name, text), name)}
        />
      )}
    </div>
  );
}

export function Declared({ work, names }: { readonly work: Work; readonly names: readonly string[] }): JSX.Element {
  return (
    <div class="rule-fields">
      {names.map((name) => (
        <Rule key={name} work={work} name={name} />
      ))}
    </div>
  );
}

/** What the command would warn of. A house rule that is only words says so at its own field. */
export function Advice({ work: { game, form } }: { readonly work: Work }): JSX.Element {
  const advice = game.rulebook.advise({ ...form.rules, houseRules: undefined });
  return (
    <>
      {advice.map((line) => (
        <p key={line} class="hint">
          {inFormWords(line, game.rulebook.declarations)}
        </p>
      ))}
    </>
  );
}

/** Rules that a dropped file sets and the game doesn't have. */
export function Strays({ work }: { readonly work: Work }): JSX.Element {
  const { game, form, keep } = work;
  return (
    <>
      {form.strays.map((name) => (
        <div key={name} class="beside">
          <Mistake>{`${game.title} has no rule “${name}”, which the design sets to ${form.typed[name]}.`}</Mistake>
          <button type="button" onClick={() => keep(`removing “${name}”`, (now) => withRule(now, name, ''))}>
            Remove “{name}”
          </button>
        </div>
      ))}
    </>
  );
}
