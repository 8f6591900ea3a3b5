import { isAlias, isMap, isNode, isScalar, LineCounter, type Node, parseDocument, visit } from 'yaml';
import { Problem } from '../core/problem.js';
import { readText } from '../node/files/read.js';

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
  /** The fields inside, when the value is a map. */
  readonly fields: readonly Field[] | undefined;
}

function countMarks(source: string): number {
  return source.replace(/^\s*?#.*$/gm, '').match(/[[{,:?*]|- /g)?.length ?? 0;
}

/** Reads the top-level fields of a YAML or JSON file, and one level of fields inside them. */
export function readOutline(path: string, what: string): readonly Field[] {
  // Text pasted from a web page or a chat is often indented with no-break spaces.
  const source = readText(path, what).replaceAll('\u00a0', ' ');
  if (countMarks(source) > MOST_MARKS) {
    throw new Problem(
      `${path} has too many entries or is nested too deeply for a ${what}: the limit is ${MOST_MARKS}.`,
    );
  }
  const lineCounter = new LineCounter();
  const document = parseDocument(source, { lineCounter, prettyErrors: false, logLevel: 'error' });
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const [error] = document.errors;
  if (error) {
    const cause = error.code === 'MULTIPLE_DOCS' ? 'A second document starts here' : error.message.replace(/\.$/, '');
    throw new Problem(`${path}, line ${lineAt(error.pos[0])}: this is not valid YAML or JSON. ${cause}.`);
  }

  let aliases = 0;
  visit(document, { Alias: () => void aliases++ });
  try {
    if (aliases > MOST_ALIASES) throw new ReferenceError('Too many aliases');
    JSON.stringify(document.toJS({ maxAliasCount: MOST_ALIASES }));
  } catch {
    throw new Problem(
      `${path} has YAML aliases (*name) that expand too far or lead nowhere. Write the values out, and quote text that starts with *.`,
    );
  }

  function fieldsOf(map: unknown, depth: number): Field[] | undefined {
    if (!isMap(map) || depth > 1) return undefined;
    return map.items.map(({ key, value: written }) => {
      const node: unknown = isAlias(written) ? written.resolve(document) : written;
      return {
        name: String(isScalar(key) ? key.value : key),
        line: lineAt((key as Node | null)?.range?.[0] ?? 0),
        value: isNode(node) ? node.toJS(document) : null,
        text: isScalar(node) && node.value !== null ? (node.source ?? String(node.value)) : undefined,
        fields: fieldsOf(node, depth + 1),
      };
    });
  }

  const fields = fieldsOf(document.contents, 0);
  if (fields === undefined) {
    throw new Problem(
      `${path} ${document.contents ? 'holds no fields' : 'is empty'}. A ${what} starts with a line like "game: get-the-key".`,
    );
  }
  return fields;
}
