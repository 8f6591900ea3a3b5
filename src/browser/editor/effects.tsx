import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import {
  type BaseEffect,
  CHOSEN,
  formatEffects,
  type Grammar,
  type Holder,
  parseEffects,
  type Syntax,
  writtenEffects,
} from '../../core/design/effects.js';
import { LIMITS } from '../../core/limits.js';
import { Sign } from '../../web/page/marks.js';

/** An effect as it was written. Its amount may be half typed, and one that makes no sense has only its text. */
interface Part {
  readonly text: string;
  readonly type?: string;
  readonly amount?: string;
  readonly who?: string;
}

function partOf(grammar: Grammar, text: string): Part {
  const read = parseEffects<BaseEffect>(grammar, text, 'card');
  const [effect] = read.ok ? read.value : [];
  if (effect) return { ...effect, text, amount: effect.amount?.toString() };
  const [type = '', ...rest] = text.split(' ');
  const syntax = Object.hasOwn(grammar, type) ? grammar[type]?.written : undefined;
  if (syntax?.amount === undefined) return { text };
  const who = syntax.who?.allowed.includes(rest.at(-1) ?? '') ? rest.pop() : syntax.who?.usual;
  return { text, type, amount: rest.join(' '), who };
}

function written(grammar: Grammar, { type = '', amount, who }: Part): Part {
  const [, whom] = formatEffects(grammar, [{ type, who }]).split(' ');
  return { text: [type, amount, whom].filter(Boolean).join(' ') };
}

function starter(type: string, { amount, who }: Syntax, holder: Holder): Part {
  const whom = who?.usual ?? who?.allowed.find((word) => word === CHOSEN && holder === 'card') ?? who?.allowed[0];
  return { text: '', type, amount: amount && String(Math.min(Math.max(amount.min, 2), amount.max)), who: whom };
}

interface Props {
  readonly grammar: Grammar;
  readonly holder: Holder;
  readonly does: string;
  /** The id of the words that say what is wrong with it, if there are any. */
  readonly mistakeId?: string;
  write(does: string, how: 'typed' | 'picked'): void;
}

/** A card's or a house rule's effects, put together from their parts. All that it offers comes from the game's table of effects. */
export function Effects({ grammar, holder, does, mistakeId, write }: Props): JSX.Element {
  const parts = does.split(/[;；\n]/).flatMap((text) => (text.trim() === '' ? [] : partOf(grammar, text.trim())));
  /** Takes the keyboard from a button that removes itself. */
  const adder = useRef<HTMLSelectElement>(null);
  const syntaxOf = ({ type }: Part): Syntax | undefined => grammar[type ?? '']?.written;
  const set = (next: readonly Part[], how: 'typed' | 'picked' = 'picked'): void =>
    write(next.map(({ text }) => text).join('; '), how);
  const offered = writtenEffects(grammar).filter(
    ([type, { onCards }]) =>
      !onCards || (holder === 'card' && (onCards === 'anywhere' || parts.every((part) => part.type !== type))),
  );
  const isAllowed = (who: string): boolean => holder === 'card' || who !== CHOSEN;
  function add({ currentTarget }: { readonly currentTarget: HTMLSelectElement }): void {
    const [type, syntax] = offered.find(([word]) => word === currentTarget.value) ?? [];
    currentTarget.value = '';
    if (type === undefined || syntax === undefined) return;
    const last = parts.findIndex((part) => syntaxOf(part)?.onCards === 'last');
    set(parts.toSpliced(last < 0 ? parts.length : last, 0, written(grammar, starter(type, syntax, holder))));
  }
  return (
    <>
      {parts.map((part, index) => {
        const syntax = syntaxOf(part);
        const name = part.type ?? part.text;
        const alter = (changed: Partial<Part>, how?: 'typed'): void =>
          set(parts.with(index, written(grammar, { ...part, ...changed })), how);
        return (
          <div key={index} class="effect">
            <span>
              <b>{name}</b> <small>{syntax?.summary}</small>
            </span>
            {syntax?.amount && (
              <input
                aria-label={`Amount of ${name}`}
                // A phone's keys for numbers have no minus.
                inputMode={syntax.amount.min < 0 ? 'text' : 'numeric'}
                value={part.amount}
                aria-invalid={!parseEffects(grammar, part.text, holder).ok}
                aria-describedby={mistakeId}
                onInput={({ currentTarget }) => alter({ amount: currentTarget.value.replace(/[\s;]/g, '') }, 'typed')}
              />
            )}
            {syntax?.who && syntax.who.allowed.length > 1 && (
              <select
                aria-label={`Whom ${name} is for`}
                value={part.who}
                onChange={({ currentTarget }) => alter({ who: currentTarget.value })}
              >
                {syntax.who.allowed
                  .filter((word) => isAllowed(word) || word === part.who)
                  .map((word) => (
                    <option key={word} value={word}>
                      {word}
                    </option>
                  ))}
              </select>
            )}
            <button
              type="button"
              class="bare"
              aria-label={`Remove ${name}`}
              onClick={() => {
                adder.current?.focus();
                set(parts.toSpliced(index, 1));
              }}
            >
              <Sign name="close" />
            </button>
          </div>
        );
      })}
      {parts.length < LIMITS.effects && (
        <select ref={adder} aria-label="Add an effect" onChange={add}>
          <option value="">Add an effect…</option>
          {offered.map(([type, { summary }]) => (
            <option key={type} value={type}>
              {type}: {summary}
            </option>
          ))}
        </select>
      )}
    </>
  );
}
