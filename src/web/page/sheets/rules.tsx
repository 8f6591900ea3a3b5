import type { JSX } from 'preact';
import { allowedValues, type Declaration, type Declarations } from '../../../core/design/declarations.js';
import { capitalised } from '../../../core/words/phrases.js';
import type { EditionOffer, TypedRules } from '../../protocol.js';

interface InputProps {
  readonly name: string;
  readonly declaration: Declaration;
  readonly usual: string;
  /** Empty, or missing, for the usual value. */
  readonly value: string | undefined;
  set(value: string): void;
}

/** A typed rule shows its name too, since that is what a design file and a refusal call it. */
export function RuleInput({ name, declaration, usual, value, set }: InputProps): JSX.Element {
  if (declaration.kind === 'choice') {
    return (
      <label>
        {declaration.summary}
        <select value={value || usual} onChange={(event) => set(event.currentTarget.value)}>
          {Object.entries(declaration.values).map(([word, meaning]) => (
            <option key={word} value={word}>
              {capitalised(word)}: {meaning}
            </option>
          ))}
        </select>
      </label>
    );
  }
  const isNumber = declaration.kind === 'number';
  return (
    <label>
      {declaration.summary}
      <input
        inputMode={isNumber ? 'numeric' : 'text'}
        autocomplete="off"
        autocapitalize="none"
        maxLength={isNumber ? 6 : 4000}
        placeholder={usual}
        value={value ?? (isNumber ? usual : '')}
        onInput={(event) => set(event.currentTarget.value.trimStart())}
      />
      <small class="hint">
        {capitalised(allowedValues(declaration))} ({name})
      </small>
    </label>
  );
}

interface Props {
  readonly declarations: Declarations;
  readonly edition: EditionOffer;
  readonly typed: TypedRules;
  set(typed: TypedRules): void;
}

/** A game's first rule is in view. The rest are folded away, under headings that count what is changed there. */
export function RuleInputs({ declarations, edition: { usual, changes }, typed, set }: Props): JSX.Element {
  const values = { ...changes, ...typed };
  type Rule = readonly [name: string, declaration: Declaration];
  const changed = (rules: readonly Rule[]): string[] =>
    rules.map(([name]) => name).filter((name) => values[name] && values[name] !== usual[name]);
  const inputs = (rules: readonly Rule[]): JSX.Element[] =>
    rules.map(([name, declaration]) => (
      <RuleInput
        key={name}
        {...{ name, declaration }}
        usual={usual[name] ?? ''}
        value={values[name]}
        set={(value) => set({ ...typed, [name]: value })}
      />
    ));
  const summary = (title: string, rules: readonly Rule[]): JSX.Element => (
    <summary>
      {title} {changed(rules).length > 0 && <b>({changed(rules).length} changed)</b>}
    </summary>
  );
  const all = Object.entries(declarations);
  const variants = all.slice(1).filter(([, { kind }]) => kind === 'choice');
  const figures = all.slice(1).filter(([, { kind }]) => kind !== 'choice');
  return (
    <>
      {inputs(all.slice(0, 1))}
      <details>
        {summary('More variants', all.slice(1))}
        {inputs(variants)}
        {figures.length > 0 && (
          <details>
            {summary('Rules for designers', figures)}
            {inputs(figures)}
          </details>
        )}
      </details>
      {changed(all.slice(1)).length > 0 && (
        <button type="button" onClick={() => set(Object.fromEntries(changed(all).map((name) => [name, ''])))}>
          Back to the usual rules
        </button>
      )}
    </>
  );
}
