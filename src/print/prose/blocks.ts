import { Lexer, type MarkedToken, type Token } from 'marked';
import { parseDice } from '../../core/dice.js';
import { Problem } from '../../core/problem.js';
import { quoted } from '../../core/text.js';
import type { Art, Picture } from '../art/art.js';
import { diceRow } from '../art/dice.js';
import type { Studio } from '../studio.js';
import type { Face } from '../text/fonts.js';
import { unshield } from './shield.js';
import type { Markdown } from './templates.js';

export type Span = { readonly text: string; readonly face: Face } | Picture;

export type Block =
  | { readonly kind: 'heading'; readonly depth: number; readonly spans: readonly Span[] }
  | { readonly kind: 'paragraph'; readonly spans: readonly Span[] }
  | { readonly kind: 'list'; readonly start: number | undefined; readonly items: readonly (readonly Block[])[] }
  | { readonly kind: 'aside'; readonly blocks: readonly Block[] }
  | {
      readonly kind: 'table';
      /** The header row first. */
      readonly rows: readonly (readonly (readonly Span[])[])[];
      readonly aligns: readonly ('left' | 'center' | 'right' | null)[];
    }
  | ({ readonly kind: 'figure' } & Picture)
  | { readonly kind: 'break' };

/** A sheet's text, ready to be laid out at any size. */
export type Prose = readonly Block[];

/** Drawings that a template can ask for by name, as in `![words for it](push)`. */
export type Figures = Readonly<Record<string, () => Art>>;

interface Reader {
  readonly studio: Studio;
  readonly figures: Figures;
  readonly path: string;
}

/** `dice:4422+3` draws dice, those after the plus set apart; any other name is one of the sheet's figures. */
function picture({ studio, figures, path }: Reader, href: string, words: string): Picture {
  const name = unshield(href);
  const alt = unshield(words) || name;
  const [plain, apart] = /^dice:(.*)$/.exec(name)?.[1]?.split('+').map(parseDice) ?? [];
  if (plain?.ok && apart?.ok !== false) return { alt, art: diceRow(studio, plain.value, apart?.value) };
  const draw = Object.hasOwn(figures, name) ? figures[name] : undefined;
  if (draw) return { alt, art: draw() };
  throw new Problem(
    `The template ${path} asks for the picture ${quoted(name)}. It can have: ${[...Object.keys(figures), 'dice:123'].join(', ')}.`,
  );
}

function spansOf(reader: Reader, tokens: readonly Token[], bold = false, italic = false): Span[] {
  const face = bold ? (italic ? 'boldItalic' : 'bold') : italic ? 'italic' : 'regular';
  return (tokens as readonly MarkedToken[]).flatMap((token): Span[] => {
    if (token.type === 'image') return [picture(reader, token.href, token.text)];
    if (token.type === 'br') return [{ text: '\n', face }];
    if ('tokens' in token && token.tokens)
      return spansOf(reader, token.tokens, bold || token.type === 'strong', italic || token.type === 'em');
    const text = unshield('text' in token ? token.text : token.raw).replace(/[ \t\n]+/g, ' ');
    return [{ text, face: token.type === 'codespan' ? 'bold' : face }];
  });
}

function blocksOf(reader: Reader, tokens: readonly Token[]): Block[] {
  return (tokens as readonly MarkedToken[]).flatMap((token): Block[] => {
    switch (token.type) {
      case 'space':
      case 'def':
        return [];
      case 'hr':
        return [{ kind: 'break' }];
      case 'heading':
        return [{ kind: 'heading', depth: token.depth, spans: spansOf(reader, token.tokens, true) }];
      case 'list':
        return [
          {
            kind: 'list',
            start: token.ordered ? Number(token.start) : undefined,
            items: token.items.map((item) => blocksOf(reader, item.tokens)),
          },
        ];
      case 'blockquote':
        return [{ kind: 'aside', blocks: blocksOf(reader, token.tokens) }];
      case 'table': {
        const rows = [token.header, ...token.rows].map((row, index) =>
          row.map((cell) => spansOf(reader, cell.tokens, index === 0)),
        );
        return [{ kind: 'table', rows, aligns: token.align }];
      }
      default: {
        const spans = spansOf(reader, [token]);
        const [only] = spans;
        const isFigure = spans.length === 1 && only !== undefined && 'art' in only && !token.raw.includes('(dice:');
        return [isFigure ? { kind: 'figure', ...only } : { kind: 'paragraph', spans }];
      }
    }
  });
}

export function readProse(studio: Studio, { path, text }: Markdown, figures: Figures = {}): Prose {
  return blocksOf({ studio, figures, path }, Lexer.lex(text));
}
