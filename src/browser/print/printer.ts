// The settings that go with a printer rather than with a design, which the device remembers.
import type { SettingKey } from '../../print/settings.js';
import type { Typed } from './worker/kit.js';

const KEY = 'printplay-printer';
const OF_THE_PRINTER: readonly SettingKey[] = ['paper', 'ink', 'backs', 'backOffset', 'margin'];

/** Where Letter is the usual paper, by Unicode's CLDR. */
const LETTER_REGIONS = 'BZ CA CL CO CR GT MX NI PA PH PR SV US VE'.split(' ');
/** Many devices elsewhere are set to American English, and their clocks give them away. */
const A4_ZONES = /^(Africa|Asia(?!\/Manila)|Australia|Europe)\//;

function usesLetter(): boolean {
  const region = /-([A-Z]{2})\b/i.exec(navigator.language)?.[1]?.toUpperCase() ?? '';
  return LETTER_REGIONS.includes(region) && !A4_ZONES.test(Intl.DateTimeFormat().resolvedOptions().timeZone);
}

/** Stands in for the device's storage, where that is full or forbidden. */
let unstored: Typed = {};

function remembered(): Typed {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? '{}'), ...unstored };
  } catch {
    return unstored;
  }
}

export function printerSettings(): Typed {
  return { ...(usesLetter() && { paper: 'letter' }), ...remembered() };
}

export function rememberSetting(name: SettingKey, text: string): void {
  if (!OF_THE_PRINTER.includes(name)) return;
  const all = { ...remembered(), [name]: text };
  try {
    localStorage.setItem(KEY, JSON.stringify(all));
    unstored = {};
  } catch {
    unstored = all;
  }
}
