/** Controls, line separators and the marks that reverse writing direction: all can rewrite a terminal. */
const CONTROLS = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
/** Characters that pasting leaves behind and nobody can see. Joiners stay: emoji and Persian need them. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;
const PLAIN = /^[ -~]*$/;

export function hasControls(text: string): boolean {
  return text.search(CONTROLS) >= 0;
}

/** Text that is safe to show on a terminal: each control but the line feed is spelled out. */
export function printable(text: string): string {
  return text.replace(CONTROLS, (control) =>
    control === '\n' ? control : `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** The user's own words, with invisible characters dropped and each run of spaces made one. */
export function tidy(text: string): string {
  return text.replace(INVISIBLE, '').replace(/\s+/g, ' ').trim().normalize('NFC');
}

/** The form in which typed words are compared: no letter case, accents, curly quotes or wide digits. */
export function fold(text: string): string {
  if (PLAIN.test(text)) return text.replace(/ +/g, ' ').trim().toLowerCase();
  return tidy(text)
    .replace(/[‘’‚‛′´]/g, "'")
    .replace(/[“”„‟″«»]/g, '"')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[\ufe0e\ufe0f]/g, '')
    .replace(/[‐-―−]/g, '-')
    .replace(/[ßøłđıς]/g, (letter) => UNACCENTED[letter] ?? letter)
    .replace(/ +/g, ' ')
    .trim()
    .normalize('NFC');
}

/** Letters that Unicode does not split into a base and an accent. */
const UNACCENTED: Readonly<Record<string, string>> = { ß: 'ss', ø: 'o', ł: 'l', đ: 'd', ı: 'i', ς: 'σ' };

/** What the user gave, in quotes and short enough for a message. */
export function quoted(text: string): string {
  const characters = [...text.slice(0, 200)];
  const shown = characters.length > 60 ? `${characters.slice(0, 57).join('')}…` : text;
  return `"${printable(shown).replaceAll('\n', '\\n')}"`;
}

export function shortened(text: string, most: number): string {
  const characters = [...text];
  return characters.length > most ? `${characters.slice(0, most - 1).join('')}…` : text;
}
