import { UsageProblem } from '../core/problem.js';
import { quoted } from '../core/words/text.js';

const EXAMPLE = 'https://example.org/app/';

function parsed(typed: string): URL | undefined {
  try {
    return new URL(typed.trim());
  } catch {
    return undefined;
  }
}

/** The app's address, in ASCII. `label` is what the user calls the setting. */
export function parseLink(label: string, typed: string): string {
  const address = parsed(typed);
  if (!address || !['http:', 'https:', 'file:'].includes(address.protocol))
    throw new UsageProblem(`${label} must be the app's whole address, such as ${EXAMPLE}, not ${quoted(typed)}.`);
  if (address.hash)
    throw new UsageProblem(`${label} must end before its #, since the kit's rules go there. Set them with --rule.`);
  if (address.username || address.password)
    throw new UsageProblem(`${label} has a user name or a password in it, which every kit would carry. Remove it.`);
  return address.href.replace(/#$/, '');
}

/** Whether only the device that has this address can open it. */
export function isLocal(address: string): boolean {
  return /^(file:|https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/])/.test(address);
}
