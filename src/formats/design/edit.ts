// Changes one field of a design file's text, and keeps the designer's comments and other fields.
import { type Document, isCollection, isMap, isNode, isScalar, isSeq, type Node, parseDocument, visit } from 'yaml';
import { fold } from '../../core/words/text.js';
import { parseOutline } from './outline.js';

/** Names of fields and, in a list, places from 0: `['rules', 'hand-size']` or `['house-rules', 0, 'does']`. */
export type FieldPath = readonly (string | number)[];

const NAME = 'The design file';

/** The reader takes `House rules` for `house-rules`, and `hand_size` for `hand-size`. */
function squeezed(name: unknown): string {
  return fold(String(name)).replace(/[ _-]/g, '');
}

/** Throws a `Problem` for text that is not YAML, which could not be written back whole. */
function parse(text: string): Document {
  parseOutline(NAME, text);
  const document: Document = parseDocument(text.replaceAll('\u00a0', ' '), { uniqueKeys: false });
  // Each alias becomes a copy, so that a change to one field is a change to no other.
  visit(document, { Alias: (_, alias) => alias.resolve(document)?.clone() as Node | undefined });
  visit(document, {
    Value(_, node) {
      node.anchor = undefined;
    },
  });
  return document;
}

function format(document: Document): string {
  // A number that was read is written as it stood, so that a version of 007 or 1e3 stays what it was.
  document.schema.tags = document.schema.tags.map((tag) => {
    const { stringify } = tag;
    if (!stringify || !/:(int|float)$/.test(tag.tag)) return tag;
    return { ...tag, stringify: (node, ...rest) => node.source ?? stringify(node, ...rest) };
  });
  return document.toString({ flowCollectionPadding: false, lineWidth: 0 });
}

function nodeOf(document: Document, value: unknown): Node {
  const node = document.createNode(value, { aliasDuplicateObjects: false });
  visit(node, {
    Seq(_, list) {
      list.flow = !list.items.some(isMap);
    },
    Scalar(_, scalar) {
      // The reader refuses a # that could have been meant as a comment.
      if (/[#\\]/.test(String(scalar.value))) scalar.type = 'QUOTE_SINGLE';
    },
  });
  return node;
}

/** The path with each name as the file spells it. */
function spelt(document: Document, path: FieldPath): FieldPath {
  const found: (string | number)[] = [];
  for (const step of path) {
    const outer = document.getIn(found, true);
    const key = isMap(outer) && outer.items.find((pair) => squeezed(pair.key) === squeezed(step))?.key;
    found.push(isScalar(key) ? String(key.value) : step);
  }
  return found;
}

function put(document: Document, path: FieldPath, value: unknown): void {
  const [outerPath, step] = [path.slice(0, -1), path.at(-1) ?? ''];
  const outer = document.getIn(outerPath, true);
  const isPlace = typeof step === 'number';
  if (!(isPlace ? isSeq(outer) : isMap(outer))) {
    put(document, outerPath, isPlace ? [value] : { [step]: value });
    return;
  }
  const [old, node] = [document.getIn(path, true), nodeOf(document, value)];
  if (isNode(old)) {
    node.commentBefore = old.commentBefore;
    node.comment = old.comment;
    node.spaceBefore = old.spaceBefore;
  }
  // What was `[]` or `{}` grows into lines of its own.
  if (isCollection(outer) && outer.items.length === 0) outer.flow = false;
  document.setIn(path, node);
}

/** Removes a field. The comments above it move down to the next, or to the end. */
function take(document: Document, path: FieldPath): void {
  const outer = document.getIn(path.slice(0, -1), true);
  if (!isCollection(outer) || !outer.has(path.at(-1))) return;
  const heads = isMap(outer) ? outer.items.map(({ key }) => key) : [];
  const place = heads.findIndex((key) => isScalar(key) && key.value === path.at(-1));
  const [gone, next] = [heads[place], heads[place + 1]];
  if (isNode(gone) && gone.commentBefore) {
    const after = isNode(next) ? next.commentBefore : outer.comment;
    const joined = [gone.commentBefore, after].filter(Boolean).join('\n');
    if (isNode(next)) next.commentBefore = joined;
    else outer.comment = joined;
  }
  outer.delete(path.at(-1));
  // An empty list stays: `house-rules: []` turns the edition's off.
  const isBare = !outer.comment && !outer.commentBefore;
  if (isMap(outer) && outer.items.length === 0 && isBare && typeof path.at(-2) === 'string')
    take(document, path.slice(0, -1));
}

/** The text with one field set, or with it removed if the value is `undefined`. Missing outer fields are made. */
export function setField(text: string, path: FieldPath, value: unknown): string {
  const document = parse(text);
  if (value === undefined) take(document, spelt(document, path));
  else put(document, spelt(document, path), value);
  return format(document);
}

export function removeField(text: string, path: FieldPath): string {
  return setField(text, path, undefined);
}

/** Swaps an item of a list with the one before it. Each keeps its comments. */
export function moveUp(text: string, path: FieldPath, index: number): string {
  const document = parse(text);
  const list = document.getIn(spelt(document, path), true);
  if (!isSeq(list) || index < 1) return text;
  // The parser gives the comment above the first item to the list.
  const [first] = list.items;
  if (isNode(first) && list.commentBefore) [first.commentBefore, list.commentBefore] = [list.commentBefore, undefined];
  list.items.splice(index - 1, 0, ...list.items.splice(index, 1));
  return format(document);
}

/** A field's value as YAML reads it, unchecked, or `undefined` if the file gives it none. */
export function getField(text: string, path: FieldPath): unknown {
  const document = parse(text);
  const node = document.getIn(spelt(document, path), true);
  return (isNode(node) ? node.toJS(document) : node) ?? undefined;
}
