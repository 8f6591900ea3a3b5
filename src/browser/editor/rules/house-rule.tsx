import type { JSX } from 'preact';
import { useId, useRef } from 'preact/hooks';
import {
  conditionsOf,
  conditionWords,
  HOUSE_RULE_FIELDS,
  type HouseRuleFormat,
} from '../../../core/design/house-rules.js';
import { ICON_PREFIX, iconName } from '../../../core/design/pictures.js';
import { range } from '../../../core/lists.js';
import { capitalised } from '../../../core/words/phrases.js';
import { DrawingSearch } from '../drawing-search.js';
import { heldDrawings } from '../drawings.js';
import { Effects } from '../effects.js';
import { atOf } from './brushes.js';
import { type Work, withHouseRuleEarlier, withoutHouseRule, withParts } from './edits.js';
import { Mistake, type Option, SelectField, TextField } from './field.js';
import { type Entry, type Part, type Parts, partKey } from './form.js';
import { inPartWords } from './words.js';

/** The choices of "When" that are no moment. */
const [MARKED, NEVER] = ['marked places', ''];

interface Props {
  readonly work: Work;
  readonly format: HouseRuleFormat;
  readonly entry: Entry;
  readonly index: number;
  /** Takes up the brush of the rule of this name. With `goes`, the keyboard goes to the board too. */
  hold(name: string | undefined, goes?: boolean): void;
  /** The rule is now at this place in the list, or gone. */
  moved(index?: number): void;
}

interface DrawingProps {
  readonly icon?: string;
  readonly mistake: string;
  set(icon?: string): void;
}

function Drawing({ icon, mistake, set }: DrawingProps): JSX.Element {
  const name = icon && iconName(icon);
  const isMissing = name && !Object.hasOwn(heldDrawings().paths, name);
  return (
    <div>
      <details>
        <summary>Drawing: {name ?? 'the usual one'}</summary>
        <div class="rule-drawing">
          <DrawingSearch chosen={name} pick={(picked) => set(ICON_PREFIX + picked)} />
          <button type="button" aria-disabled={!icon} onClick={() => set()}>
            Use the usual drawing
          </button>
        </div>
      </details>
      <Mistake>{mistake || (isMissing && 'This app has no such drawing, so it prints the usual one.')}</Mistake>
    </div>
  );
}

/** The parts of one house rule. */
export function HouseRuleParts({ work, format, entry, index, hold, moved }: Props): JSX.Element {
  const { parts, rule } = entry;
  const { noun = 'place', board } = work.painting ?? {};
  const [id, what] = [useId(), `the change to ${parts.name ?? 'a house rule'}`];
  const mistakeOf = (part: string): string => inPartWords(work.form.mistakes.get(partKey(index, part)) ?? '', noun);
  const set = (changes: Parts, field?: Part): void =>
    work.keep(what, (now) => withParts(now, entry, changes), field && partKey(index, field));
  const text = (part: Part) => ({
    value: parts[part] ?? '',
    mistake: mistakeOf(part),
    set: (typed: string) => set({ [part]: typed }, part),
  });

  // Arrow keys pass through every choice of "When", so what one choice has no use for comes back with the next.
  const aside = useRef<Parts>({});
  const when = parts.at === undefined ? (rule?.when ?? parts.when ?? NEVER) : MARKED;
  function setWhen(next: string): void {
    const effects = when === NEVER ? {} : { does: parts.does, if: parts.if };
    aside.current = { ...aside.current, ...effects, ...(when === MARKED && { at: parts.at, cost: parts.cost }) };
    const { at = atOf([]), cost, does = parts.does, if: condition = parts.if } = aside.current;
    const none = { when: undefined, at: undefined, cost: undefined, does: undefined, if: undefined };
    const trigger = next === MARKED ? { at, cost } : { when: next };
    set(next === NEVER ? none : { ...none, ...trigger, does, if: condition });
    if (next === MARKED) hold(parts.name);
  }

  const moments = Object.entries(format.moments).map(([word, { summary }]): Option => [word, summary]);
  const conditions = [...conditionsOf(format), ...range(1, format.seats).map((seat) => `seat ${seat}`)];
  const strays = Object.keys(parts).filter((part) => !HOUSE_RULE_FIELDS.some((known) => known === part));
  return (
    <>
      <div class="rule-fields">
        <TextField
          label="Name"
          {...text('name')}
          set={(name) => {
            set({ name }, 'name');
            if (when === MARKED) hold(name);
          }}
        />
        <SelectField
          label="When"
          value={when}
          options={[[MARKED, `On marked ${noun}s`], ...moments, [NEVER, 'Always, in words only']]}
          mistake={mistakeOf('when')}
          set={setWhen}
        />
        {(when !== NEVER || parts.if) && (
          <SelectField
            label="Applies to"
            value={rule?.if ?? parts.if ?? ''}
            options={[
              ['', 'Everybody'],
              ...conditions.map((word): Option => [word, `Whoever is ${conditionWords(word)}`]),
            ]}
            mistake={mistakeOf('if')}
            set={(word) => set({ if: word })}
          />
        )}
        {((when === MARKED && format.highestCost) || parts.cost) && (
          <TextField label="Steps to enter" usual="1" isNumber {...text('cost')} />
        )}
      </div>
      {when === MARKED && (
        <div class="with-button">
          <TextField
            label={`Marked ${noun}s`}
            {...text('at')}
            value={parts.at === atOf([]) ? '' : (parts.at ?? '')}
            set={(at) => set({ at: at || atOf([]) }, 'at')}
          />
          {board && (
            <button type="button" onClick={() => hold(parts.name, true)}>
              Paint
            </button>
          )}
        </div>
      )}
      {(when !== NEVER || parts.does) && (
        <fieldset class="rule-effects">
          <legend>What it does</legend>
          <Effects
            grammar={format.effects}
            holder="rule"
            does={parts.does ?? ''}
            mistakeId={id}
            write={(does, how) => set({ does }, how === 'typed' ? 'does' : undefined)}
          />
          <Mistake id={id}>{mistakeOf('does')}</Mistake>
        </fieldset>
      )}
      <TextField
        label="In your own words"
        hint={
          parts.does || parts.cost
            ? 'If you write any, they are printed in place of the sentence above'
            : 'With no effect, the referee reads this out and the players carry it out'
        }
        {...text('text')}
      />
      <Drawing icon={parts.icon} mistake={mistakeOf('icon')} set={(icon) => set({ icon })} />
      {strays.map((part) => (
        <div key={part} class="beside">
          <Mistake>{`A house rule has no part called “${part}”.`}</Mistake>
          <button type="button" onClick={() => set({ [part]: undefined })}>
            Remove “{part}”
          </button>
        </div>
      ))}
      <div class="choices">
        {index > 0 && (
          <button
            type="button"
            onClick={() => {
              work.keep(`moving ${parts.name}`, (now) => withHouseRuleEarlier(now, entry));
              moved(index - 1);
            }}
          >
            Move up
          </button>
        )}
        <button
          type="button"
          onClick={() => {
            work.keep(`removing ${parts.name ?? 'a house rule'}`, (now) => withoutHouseRule(now, entry));
            moved();
          }}
        >
          {capitalised(`remove ${parts.name ?? 'this rule'}`)}
        </button>
      </div>
    </>
  );
}
