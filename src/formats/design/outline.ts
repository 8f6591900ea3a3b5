import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type Node,
  parseDocument,
  visit,
} from 'yaml';
import { Problem } from '../../core/problem.js';
import { printable } from '../../core/words/text.js';

const HOW =
  'Write each entry as "name: value", and put text in quotation marks if it holds a colon or starts with a sign.';
const MOST_ALIASES = 100;
/** Far more than any design needs, and few enough to parse at once. */
const MOST_MARKS = 5000;

/** One `name: value` of a YAML or JSON file, with its line for messages. */
export interface Field {
  readonly name: string;
  readonly line: number;
  readonly value: unknown;
  /** A plain value as it was written, so that a title of `1.0` or `007` stays text. */
  readonly text: string | undefined;
  /** What stands after the colon, down to the end of the value's last line, before YAML made anything of it. */
  readonly written: string;
  /** Whether another field takes its value from this one, by `*name`. */
  readonly isShared: boolean;
  /** The fields inside, when the value is a map. */
  readonly fields: readonly Field[] | undefined;
  /** The line and the fields of each item, when the value is a list. */
  readonly items: readonly Pick<Field, 'line' | 'fields'>[] | undefined;
}

function countMarks(source: string): number {
  return source.replace(/^[ \t]*#.*$/gm, '').match(/[[{,:?*]|-\s/g)?.length ?? 0;
}

/** Text that is no design may have few marks, and still give the parser an error to describe at every word. */
function hasTooManyPieces(source: string): boolean {
  let pieces = 0;
  for (const piece of new Lexer().lex(source)) if (/^[^\s#]/.test(piece) && ++pieces > 4 * MOST_MARKS) return true;
  return false;
}

/** Refuses aliases that lead nowhere or expand too far, and gives the names of the rest. */
function checkAliases(path: string, document: Document, lineAt: (offset: number) => number): string[] {
  const names: string[] = [];
  const tooFar = new Problem(`${path} has YAML aliases (*name) that expand too far. Write the values out.`);
  visit(document, {
    Alias(_, alias) {
      if (names.push(alias.source) > MOST_ALIASES) throw tooFar;
      if (alias.resolve(document)) return;
      throw new Problem(
        `${path}, line ${lineAt(alias.range?.[0] ?? 0)}: text that starts with * must be put in quotation marks.`,
      );
    },
  });
  try {
    JSON.stringify(document.toJS({ maxAliasCount: MOST_ALIASES }));
  } catch {
    throw tooFar;
  }
  return names;
}

/** Reads the top-level fields of a YAML or JSON design, and one level of fields inside them. */
export function parseOutline(path: string, text: string): readonly Field[] {
  // Text pasted from a web page or a chat is often indented with no-break spaces.
  const source = text.replaceAll('\u00a0', ' ');
  if (countMarks(source) > MOST_MARKS || hasTooManyPieces(source)) {
    throw new Problem(
      `${path} has too many entries or is nested too deeply for a design file: the limit is ${MOST_MARKS}.`,
    );
  }
  const lineCounter = new LineCounter();
  const document = parseDocument(source, { lineCounter, prettyErrors: false, logLevel: 'error', uniqueKeys: false });
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const [error] = document.errors;
  if (error) {
    const line = lineAt(Math.min(error.pos[0], source.trimEnd().length));
    // For a second document, the parser's message names one of its own functions.
    const why = error.code === 'MULTIPLE_DOCS' ? 'a second design starts here' : printable(error.message.slice(0, 200));
    throw new Problem(`${path}, line ${line}: this is not valid YAML or JSON (${why}). ${HOW}`);
  }
  const aliases = checkAliases(path, document, lineAt);

  function itemOf(own: unknown, depth: number): Pick<Field, 'line' | 'fields'> {
    const line = lineAt((isNode(own) && own.range?.[0]) || 0);
    return { line, fields: fieldsOf(isAlias(own) ? own.resolve(document) : own, depth) };
  }

  function fieldsOf(map: unknown, depth: number): Field[] | undefined {
    if (!isMap(map) || depth > 1) return undefined;
    return map.items.map(({ key, value: own }) => {
      const node: unknown = isAlias(own) ? own.resolve(document) : own;
      const [start = 0, afterKey = 0] = (key as Node | null)?.range ?? [];
      const [, end = afterKey] = (own as Node | null)?.range ?? [];
      const lineEnd = map.flow ? end : (lineCounter.lineStarts[lineAt(Math.max(end - 1, afterKey))] ?? source.length);
      return {
        name: String(isScalar(key) ? key.value : key),
        line: lineAt(start),
        value: isNode(node) ? node.toJS(document) : null,
        text: isScalar(node) && node.value !== null ? (node.source ?? String(node.value)) : undefined,
        written: source.slice(afterKey, lineEnd).replace(/^\s*:/, '').trim(),
        isShared: isNode(own) && aliases.includes(own.anchor ?? ''),
        fields: fieldsOf(node, depth + 1),
        items: isSeq(node) ? node.items.map((item) => itemOf(item, depth + 1)) : undefined,
      };
    });
  }

  const { contents } = document;
  const fields = fieldsOf(contents, 0);
  if (fields !== undefined) return fields;
  throw new Problem(
    `${path} ${contents ? 'holds no fields' : 'is empty'}. A design file starts with a line of "game:", a space and the game's name.`,
  );
}
