import type { JSX } from 'preact';
import { capitalised } from '../../core/words/phrases.js';
import type { WrittenSetting } from '../../formats/design/printing.js';
import { formatSize } from '../../print/geometry.js';
import * as print from '../../print/options.js';
import type { SettingKey } from '../../print/settings.js';
import { useKept } from '../../web/page/kept.js';
import { printerSettings, rememberSetting } from './printer.js';
import type { Typed } from './worker/kit.js';

/** What each value is called. The first is the command's default. */
type Options<Value extends string = string> = Readonly<Record<Value, string>>;

export const PAPERS: Options = Object.fromEntries(Object.keys(print.PAPERS).map((name) => [name, capitalised(name)]));
export const CARD_SIZES: Options = Object.fromEntries(
  Object.entries(print.CARD_SIZES).map(([name, size]) => [name, `${capitalised(name)}, ${formatSize(size)}`]),
);
export const INKS: Options<print.InkMode> = { colour: 'Colour', low: 'Low ink', grey: 'Grey' };
export const BACKS: Options<Exclude<print.Backs, 'first'>> = {
  'long-edge': 'Long-edge flip',
  'short-edge': 'Short-edge flip',
  fold: 'Fold and glue',
  none: 'None',
};

/** Chosen in place of the design's value, to have the command's default after all. */
const USUAL = 'usual';

export interface Settings {
  readonly typed: Typed;
  /** The design's `print` block, which holds wherever nothing is chosen. */
  readonly written: readonly WrittenSetting[];
  set(name: SettingKey, text: string): void;
}

/** Kits and reports share these. What is chosen here beats the design's own, which beats what the device remembers. */
export function useSettings(written: readonly WrittenSetting[] = []): Settings {
  const [chosen = {}, keep] = useKept<Typed>('printer', JSON.stringify(written.map(({ name, text }) => [name, text])));
  const usual = Object.entries(printerSettings()).filter(([name]) => !written.some((line) => sets(line, name)));
  function set(name: SettingKey, text: string): void {
    const isDesigned = written.some((line) => sets(line, name));
    if (!isDesigned || (text !== '' && text !== USUAL)) rememberSetting(name, text);
    keep({ ...chosen, [name]: text });
  }
  return { typed: { ...chosen, ...Object.fromEntries(usual) }, written, set };
}

function sets(line: WrittenSetting, name: string): boolean {
  return line.name.toLowerCase().replace(/[\s_-]/g, '') === name.toLowerCase();
}

/** What a form of settings shows, which leaves out any that only another game has. */
export function settingsIn(form: HTMLFormElement, written: readonly WrittenSetting[] = []): [Typed, WrittenSetting[]] {
  const shown = [...new FormData(form)];
  const cleared = shown.filter(([, text]) => text === USUAL).map(([name]) => name);
  return [
    Object.fromEntries(shown.filter(([name]) => !cleared.includes(name))),
    written.filter((line) => !cleared.some((name) => sets(line, name))),
  ];
}

interface Props {
  readonly of: Settings;
  readonly name: SettingKey;
  readonly label: string;
  /** What messages call it, where the label doesn't say. */
  readonly flag?: string;
  /** What no choice means, where that is not the first of the options. */
  readonly usual?: string;
  /** Without these, the value is typed. */
  readonly options?: Options;
}

export function Setting({ of: { typed, written, set }, name, label, flag, usual, options }: Props): JSX.Element {
  const own = written.find((line) => sets(line, name));
  const title = (
    <span>
      {label} {flag && <small class="hint">{flag}</small>}
    </span>
  );
  const unset = own ? `${own.text}, as designed` : usual;
  const value = typed[name] ?? '';
  const change = (event: { readonly currentTarget: { readonly value: string } }): void =>
    set(name, event.currentTarget.value);
  if (options === undefined) {
    return (
      <label>
        {title}
        <input name={name} autocomplete="off" autocapitalize="off" placeholder={unset} value={value} onInput={change} />
      </label>
    );
  }
  const all = [
    ...(unset === undefined ? [] : [['', unset]]),
    ...(own && usual ? [[USUAL, usual]] : []),
    ...Object.entries(options),
  ];
  return (
    <label>
      {title}
      <select name={name} value={(all.find(([word]) => word === value) ?? all[0])?.[0]} onChange={change}>
        {all.map(([word, meaning]) => (
          <option key={word} value={word}>
            {meaning}
          </option>
        ))}
      </select>
    </label>
  );
}
