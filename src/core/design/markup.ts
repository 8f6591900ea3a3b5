/** A piece of card text in one style. For an icon, `text` is its name. */
export interface Span {
  readonly text: string;
  readonly icon?: boolean;
  readonly bold?: boolean;
  readonly italic?: boolean;
}

/** The icons that a game draws itself, each with its name's plural. They come before any drawing of the same name. */
export type Signs = Readonly<Record<string, string>>;

type Draft = { -readonly [Field in keyof Span]: Span[Field] };

/** An escaped sign, a row of stars, or an icon. A name needs a letter, so that 10:30:00 stays a time. */
const MARKS = /(\\[*:\\]|\*+|:\d*[a-z][\w-]*:)/i;

/** Reads `**bold**`, `*italic*` and `:NAME:`. A star that has no partner, or a space on its inner side, stays a star. */
export function parseMarkup(text: string): Span[] {
  const pieces = text.split(MARKS);
  const spans: Draft[] = [];
  const open: Draft[] = [];
  let position = 0;
  for (const [index, piece] of pieces.entries()) {
    const [before, after] = [text.charAt(position - 1), text.charAt(position + piece.length)];
    position += piece.length;
    if (index % 2 === 0) spans.push({ text: piece });
    else if (piece.startsWith('\\')) spans.push({ text: piece.slice(1) });
    else if (piece.startsWith(':'))
      spans.push({ text: piece.slice(1, -1).toLowerCase().replaceAll('_', '-'), icon: true });
    else {
      const stars = { text: piece };
      if (/[^\s([“‘]/.test(before)) close(stars, open, spans);
      if (stars.text && /\S/.test(after)) open.push(stars);
      spans.push(stars);
    }
  }
  return spans.filter((span) => span.text !== '');
}

/** Pairs stars with those still open, the latest first, and styles what lies between. Paired stars are used up. */
function close(stars: Draft, open: Draft[], spans: readonly Draft[]): void {
  for (let opener = open.at(-1); opener && stars.text; opener = open.at(-1)) {
    const count = Math.min(2, opener.text.length, stars.text.length);
    for (const span of spans.slice(spans.indexOf(opener) + 1)) span[count === 2 ? 'bold' : 'italic'] = true;
    opener.text = opener.text.slice(count);
    stars.text = stars.text.slice(count);
    if (opener.text === '') open.pop();
  }
}

/** An icon's name as it is read out, after the words `before`: "2 coins", "broken wall". */
function iconWords(name: string, before: string, signs: Signs): string {
  const isMany = /\d ?$/.test(before) && !/\b1 ?$/.test(before);
  return (isMany && Object.hasOwn(signs, name) && signs[name]) || name.replaceAll('-', ' ');
}

/** Marked-up text as it is read out. */
export function plainWords(text: string, signs: Signs): string {
  let words = '';
  let afterIcon = false;
  for (const { text: said, icon = false } of parseMarkup(text)) {
    const next = icon ? iconWords(said, words, signs) : said;
    const touches = (icon || afterIcon) && /[\p{L}\d]$/u.test(words) && /^[\p{L}\d]/u.test(next);
    words += touches ? ` ${next}` : next;
    afterIcon = icon;
  }
  return words;
}
