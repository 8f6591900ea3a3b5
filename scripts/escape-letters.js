import { readFileSync, writeFileSync } from 'node:fs';

/**
 * Node and browsers read pure ASCII many times as fast. esbuild leaves other letters only in patterns, where an escape
 * means the same.
 */
export function escapeLetters(file) {
  const escaped = (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  writeFileSync(file, readFileSync(file, 'utf8').replace(/[\u0080-\uffff]/g, escaped));
}
