import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { writtenEffects } from '../../../core/design/effects.js';
import type { HouseRule, HouseRuleFormat } from '../../../core/design/house-rules.js';
import { LIMITS } from '../../../core/limits.js';
import { range } from '../../../core/lists.js';
import { fold } from '../../../core/words/text.js';
import { examplesOf } from './brushes.js';
import { leftOut, type Work, withHouseRule } from './edits.js';
import { editionsRules, type Parts, partKey, partsOf } from './form.js';
import { HouseRuleParts } from './house-rule.js';
import { inPartWords } from './words.js';

interface Props {
  readonly work: Work;
  readonly format: HouseRuleFormat;
  /** The sentence that the kit prints. */
  describe(rule: HouseRule): string;
  hold(name: string | undefined, goes?: boolean): void;
}

/** A rule that is right as it stands, to be changed into the designer's own. */
function blank({ form }: Work, { moments, effects }: HouseRuleFormat): Parts {
  const names = range(1, LIMITS.houseRules).map((number) => (number > 1 ? `New rule ${number}` : 'New rule'));
  const name = names.find((one) => !form.houseRules.some(({ parts }) => fold(parts.name ?? '') === fold(one)));
  const [type] = writtenEffects(effects).find(([, { amount, onCards }]) => amount && !onCards) ?? [];
  return { name, when: Object.keys(moments)[0], does: type && `${type} 1` };
}

export function HouseRules({ work, format, describe, hold }: Props): JSX.Element {
  const { game, form, painting, keep } = work;
  const [open, setOpen] = useState<number>();
  const section = useRef<HTMLElement>(null);
  /** What takes the keyboard once the list has changed, since the button that had it is gone. */
  const next = useRef('');
  useLayoutEffect(() => {
    const control = next.current && section.current?.querySelector<HTMLElement>(next.current);
    if (control) control.focus();
    next.current = '';
  }, [work.text]);

  function moved(index?: number): void {
    setOpen(index);
    next.current = index === undefined ? 'h3' : `.house-rule:nth-child(${index + 1}) > button`;
  }

  function add(parts: Parts): void {
    keep(`adding ${parts.name}`, (now) => withHouseRule(now, parts));
    moved(form.houseRules.length);
  }

  const ofEdition = editionsRules(game, form.edition).map((rule) => JSON.stringify(rule));
  const missing = leftOut(work);
  const examples = examplesOf(work).filter(({ name }) => !missing.some((rule) => rule.name === name));
  return (
    <section ref={section} class="house-rules-form" aria-label="House rules">
      <h3 tabIndex={-1}>House rules</h3>
      {form.houseRules.length > 0 && (
        <ol>
          {form.houseRules.map((entry, index) => {
            const { parts, rule } = entry;
            const [, mistake] = [...form.mistakes].find(([key]) => key.startsWith(partKey(index, ''))) ?? [];
            const isOpen = open === index;
            return (
              <li key={index} class={mistake ? 'house-rule wrong' : 'house-rule'}>
                <button type="button" aria-expanded={isOpen} onClick={() => setOpen(isOpen ? undefined : index)}>
                  <b>
                    {parts.name ?? 'No name'}{' '}
                    {ofEdition.includes(JSON.stringify(rule)) && <small>from the {form.edition} edition</small>}
                  </b>
                  <span>
                    {rule ? describe(rule) : isOpen && 'Its sentence comes back once the mistake below is mended.'}
                  </span>
                  {mistake && !isOpen && <span class="slip">{inPartWords(mistake, painting?.noun ?? 'place')}</span>}
                </button>
                {isOpen && <HouseRuleParts {...{ work, format, entry, index, hold, moved }} />}
              </li>
            );
          })}
        </ol>
      )}
      {missing.map((rule) => (
        <div key={rule.name} class="advice beside">
          <p>
            This design leaves out the {form.edition} edition’s rule <b>{rule.name}</b>.
          </p>
          <button type="button" onClick={() => add(partsOf(rule))}>
            Put {rule.name} back
          </button>
        </div>
      ))}
      {form.houseRules.length < LIMITS.houseRules && (
        <fieldset class="choices">
          <legend class="hint">Add one, then change any part of it</legend>
          {examples.map((parts) => (
            <button
              key={parts.name}
              type="button"
              aria-label={`Add ${parts.name}`}
              // A rule that marks places is added with its first place, so that the design stays playable.
              onClick={() => (parts.at && painting ? hold(parts.name, true) : add(parts))}
            >
              + {parts.name}
            </button>
          ))}
          <button type="button" aria-label="Add your own" onClick={() => add(blank(work, format))}>
            + Your own
          </button>
        </fieldset>
      )}
    </section>
  );
}
