// Detectors that count byte pairs need pages of text, and a deck may hold three words. So each reading is charged
// for how unlike writing it looks, in rough bits of surprise, and the cheapest wins.
import { CODE_PAGES, type CodePage, decodeAs, WINDOWS_WESTERN } from './code-pages.js';

const IMPOSSIBLE = 40;
const RARE = 16;
const EVERYDAY_IDEOGRAPH = 11;
const KANA = 8;

/** A letter between its neighbours where no language puts it. What is a vowel in one page is a consonant in another. */
const MISPLACED =
  /^( [ьъыðğßςךםןףץةèìòùœ][^ ]|.[ςךםןףץة][^ ]|.[σכמנþ] |.ñ[^aeiouáéíóú]|.[èìù][aeou]|.œ[^uidb]|[^aeiouy][čřćńňçðþ][^aeiouylnr])$/;
const CONSONANTS = /^[бвгджзйклмнпрстфхцчшщ]{3}$/;

const isLetter = (character: string): boolean => /[\p{L}\p{M}]/u.test(character) && !'ºªµƒˆˇ'.includes(character);
const isUpper = (character: string): boolean => character !== character.toLowerCase();
const isAscii = (character: string): boolean => character < '\x80';
const isLatin = (character: string): boolean => character < '\u0250';
const isWide = (character: string): boolean => character >= '\u3000';

/** `around` starts two characters before the sign. */
function signCost(sign: string, before: string, after: string, around: string): number {
  if (/[\p{Cc}\p{Co}\p{Cn}\ufffd]/u.test(sign)) return IMPOSSIBLE;
  if ('、。，！？：「」（）・\u3000'.includes(sign)) return 6;
  const [follows, leads] = [isLetter(before), isLetter(after)];
  if (sign === '’' || sign === '´') {
    const elides = /^(..[’´](s|t|d|m|ll|re|ve)\b|(\W[cdjlmnost]|qu|ll|un)[’´])/is.test(around);
    return (elides ? 3 : follows && leads ? 9 : 6) + (sign === '´' ? 4 : 0);
  }
  if ('\u00ad\u00a0—–…·'.includes(sign)) return follows && leads ? 8 : 5;
  if ('ºª'.includes(sign) && /^(\Wn|.\d)/i.test(around)) return 3;
  if ('„‘¿¡'.includes(sign)) return follows ? RARE : 5;
  if ('“”«»،؟'.includes(sign)) return follows && leads ? RARE : 5;
  if ('€£°×•©®™½¼¾±§²³ºª№¥¢÷µ'.includes(sign)) return leads ? (follows ? RARE : 10) : follows ? 8 : 5;
  return follows || leads ? RARE : 11;
}

/** What a letter's neighbours say against it, whatever the language. */
function placeCost(letter: string, before: string, after: string): number {
  const [follows, leads] = [isLetter(before), isLetter(after)];
  const mixesScripts = (other: string): boolean => isLetter(other) && isLatin(other) !== isLatin(letter);
  let cost = (Number(mixesScripts(before)) + Number(mixesScripts(after))) * (isWide(letter) ? 4 : 8);
  if (isWide(letter)) return cost;
  if (isUpper(letter)) cost += !follows ? 2 : isUpper(before) ? (leads && !isUpper(after) ? 6 : 1) : 10;
  else if (leads && isUpper(after) && isAscii(after)) cost += 8;
  if (!follows && !leads) cost += 'àèéåøáíóÀÈÉвискуояаіηο'.includes(letter) ? 1 : 5;
  if (!follows && /\p{M}/u.test(letter)) cost += 8;
  if (isLatin(letter) && follows && !isAscii(before)) cost += 3;
  const trio = `${follows ? before : ' '}${letter}${leads ? after : ' '}`.toLowerCase();
  return cost + (MISPLACED.test(trio) ? 6 : 0) + (CONSONANTS.test(trio) ? 3 : 0);
}

function everydayCharacters([label, first, last]: NonNullable<CodePage['everyday']>): string {
  const bytes: number[] = [];
  for (let code = first; code <= last; code++) {
    const low = code & 0xff;
    if ((low > 0xa0 && low < 0xff) || (label === 'big5' && low >= 0x40 && low < 0x7f)) bytes.push(code >> 8, low);
  }
  return decodeAs(label, Uint8Array.from(bytes));
}

function letterCost(letter: string, alphabet: string, everyday: string): number {
  const rank = alphabet.indexOf(letter === 'İ' ? letter : letter.toLowerCase());
  if (everyday !== '') {
    if (rank >= 0) return 6;
    if (/[ぁ-ヶ]/.test(letter) && alphabet.includes('の')) return KANA;
    return everyday.includes(letter) ? EVERYDAY_IDEOGRAPH : RARE + 4;
  }
  if (rank < 0) return isLatin(letter) ? 11 : RARE;
  return isLatin(letter) ? 3 + Math.log2(rank + 1) : 3 + (5 * rank) / alphabet.length;
}

/** Gives up, with a cost of at least `bound`, as soon as the reading can't win. */
function readingCost(page: CodePage, bytes: Uint8Array, bound: number): number {
  const text = `  ${decodeAs(page.label, bytes)}    `;
  const letters = new Map<string, number>();
  let cost = page.rarity;
  for (const { 0: character, index } of text.matchAll(/[^\0-\x7f]/g)) {
    const [before, after] = [text.charAt(index - 1), text.charAt(index + 1)];
    if (isLetter(character)) {
      letters.set(character, (letters.get(character) ?? 0) + 1);
      cost += placeCost(character, before, after);
    } else cost += signCost(character, before, after, text.slice(index - 2, index + 4));
    if (cost >= bound) return cost;
  }
  const everyday = page.everyday ? everydayCharacters(page.everyday) : '';
  const spelling = (alphabet: string): number =>
    [...letters].reduce((sum, [letter, count]) => sum + count * letterCost(letter, alphabet, everyday), 0);
  return cost + Math.min(...page.alphabets.map(spelling));
}

/** The page in which some bytes that aren't UTF-8 read most like writing. */
export function likeliestPage(bytes: Uint8Array): CodePage {
  let [best, bound] = [WINDOWS_WESTERN, Number.POSITIVE_INFINITY];
  for (const page of CODE_PAGES) {
    try {
      const cost = readingCost(page, bytes, bound);
      if (cost < bound) [best, bound] = [page, cost];
    } catch (error) {
      // A runtime built without this page can't read it.
      if (!(error instanceof RangeError)) throw error;
    }
  }
  return best;
}
