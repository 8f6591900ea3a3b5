import { Lexer, type MarkedToken, type Token } from 'marked';
import { parseDice } from '../../core/dice.js';
import { Problem } from '../../core/problem.js';
import { quoted } from '../../core/words/text.js';
import type { Art } from '../art/art.js';
import { diceRow } from '../art/dice.js';
import type { Studio } from '../studio.js';
import { readsRightToLeft, withoutIsolates } from '../text/direction.js';
import { readFences } from './fences.js';
import type { Block, Illustration, Prose, Span } from './prose.js';
import { unshield } from './shield.js';
import { lineWith, type Markdown } from './templates.js';

export type { Prose };

/** Drawings that a template can ask for by name, as in `![words for it](push)`. Each is told its room, in millimetres. */
export type Figures = Readonly<Record<string, (width: number) => Art>>;

interface Reader {
  readonly studio: Studio;
  readonly figures: Figures;
  readonly markdown: Markdown;
  /** The depths of the headings that are open. */
  headings: number[];
}

/** `dice:4422+3` draws dice, those after the plus set apart; any other name is one of the sheet's figures. */
function picture({ studio, figures, markdown }: Reader, href: string, words: string): Illustration {
  const name = unshield(href);
  const alt = withoutIsolates(unshield(words));
  const [plain, apart] = /^dice:(.*)$/.exec(name)?.[1]?.split('+').map(parseDice) ?? [];
  if (plain?.ok && apart?.ok !== false) {
    const art = diceRow(studio, plain.value, apart?.value);
    return { alt: alt || name, isDice: true, draw: () => art };
  }
  const figure = Object.hasOwn(figures, name) ? figures[name] : undefined;
  if (figure === undefined) {
    throw new Problem(
      `The template ${markdown.path} asks for the picture ${quoted(name)}${lineWith(markdown, `](${name}`)}. It can have: ${[...Object.keys(figures), 'dice:123'].join(', ')}.`,
    );
  }
  const drawn = new Map<number, Art>();
  const draw = (room: number): Art => {
    const width = figure.length === 0 ? 0 : Math.floor(room);
    const art = drawn.get(width) ?? figure(width);
    drawn.set(width, art);
    return art;
  };
  return { alt, isDice: false, draw };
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
        reader.headings = [...reader.headings.filter((depth) => depth < token.depth), token.depth];
        return [
          {
            kind: 'heading',
            depth: token.depth,
            level: reader.headings.length,
            spans: spansOf(reader, token.tokens, true),
          },
        ];
      case 'list':
        return [
          {
            kind: 'list',
            start: token.ordered ? Number(token.start) : undefined,
            items: token.items.map((item) => blocksOf(reader, item.tokens)),
          },
        ];
      case 'blockquote':
        return [{ kind: 'fenced', name: 'box', words: [], blocks: blocksOf(reader, token.tokens) }];
      case 'table': {
        const rows = [token.header, ...token.rows].map((row, index) =>
          row.map((cell) => spansOf(reader, cell.tokens, index === 0)),
        );
        return [{ kind: 'table', rows, aligns: token.align }];
      }
      default: {
        const spans = spansOf(reader, [token]);
        const [only] = spans;
        if (spans.length !== 1 || only === undefined || 'text' in only || only.isDice)
          return [{ kind: 'paragraph', spans }];
        const [image] = ('tokens' in token ? (token.tokens ?? []) : []) as readonly MarkedToken[];
        const title = image?.type === 'image' ? (image.title ?? '') : '';
        return [{ kind: 'figure', picture: only, caption: spansOf(reader, Lexer.lexInline(title), false, true) }];
      }
    }
  });
}

export function readProse(studio: Studio, markdown: Markdown, figures: Figures = {}): Prose {
  const reader = { studio, figures, markdown, headings: [] };
  const blocks = readFences(markdown, (text) => blocksOf(reader, Lexer.lex(text)));
  return { blocks, rtl: readsRightToLeft(markdown.text.replace(/\]\([^)\n]*\)|^:::.*/gm, '')) };
}
