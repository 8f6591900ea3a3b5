// hucre unpacks up to 2 GB, pictures included, and fills up to 20 million cells a sheet. So it is given a copy of the
// workbook that holds only XML, and that is known to be small.
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { LIMITS } from '../../core/limits.js';
import { Problem } from '../../core/problem.js';
import { grouped } from '../../core/words/phrases.js';

export interface Unpacked {
  readonly zip: Uint8Array;
  readonly isOds: boolean;
  /** The places of an .ods file's hidden sheets, which hucre does not tell. */
  readonly hidden: readonly number[];
}

export function tooBig(path: string, limit: string): Problem {
  return new Problem(
    `${path} is too large once unpacked: the limit is ${limit}. Copy the cards to a workbook of their own, or save them as CSV.`,
  );
}

function xmlParts(path: string, bytes: Uint8Array): [name: string, xml: string][] {
  let [packed, unpacked] = [0, 0];
  const parts = unzipSync(bytes, {
    filter({ name, size, originalSize, compression }) {
      if (!/\.(xml|rels)$|^mimetype$/i.test(name)) return false;
      // fflate keeps no more than the size that a part claims, but works through all that is packed.
      if (compression !== 0) packed += size;
      unpacked += Math.max(size, originalSize);
      if (packed <= LIMITS.designBytes && unpacked <= LIMITS.unpackedBytes) return true;
      throw tooBig(path, `${LIMITS.unpackedBytes / 1e6} MB, without its pictures`);
    },
  });
  return Object.entries(parts).map(([name, data]) => [name.replaceAll('\\', '/'), strFromU8(data)]);
}

/** Without the look of empty cells, which may run to a sheet's far corner, and the groups in which hucre misses rows. */
function bare(xml: string): string {
  return xml
    .replace(/<c r="\w+"(?: s="\d+")?(?: t="n")? ?(?:\/>|><\/c>)/g, '')
    .replace(/<table:table-cell [^<>]*\/>/g, (cell) => cell.replace(/ table:style-name="[^"]*"/, ''))
    .replace(/<\/?table:table-(?:header-rows|row-group|rows)\b[^<>]*>/g, '');
}

/** The cells from A1 to the last row and column in use, in one part of an .xlsx file. */
function xlsxArea(xml: string): number {
  let [rows, columns] = [0, 0];
  for (const [, letters = '', row] of xml.matchAll(/[<:]c\s[^<>]*?\br=["']([A-Z]+)(\d+)/g)) {
    const column = [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, column)];
  }
  return rows * columns;
}

/** The same for one sheet of an .ods file, where a row or a cell says how often it is repeated. */
function odsArea(xml: string): number {
  let [passed, rows, columns] = [0, 0, 0];
  for (const row of xml.split(/<table:table-row\b/).slice(1)) {
    passed += Number(/rows-repeated="(\d+)/.exec(row)?.[1] ?? 1);
    let column = 0;
    for (const cell of row.split(/<table:(?:covered-)?table-cell\b/).slice(1)) {
      column += Number(/columns-repeated="(\d+)/.exec(cell)?.[1] ?? 1);
      if (/value-type|formula|spanned|style-name|<text:/.test(cell))
        [rows, columns] = [passed, Math.max(columns, column)];
    }
  }
  return rows * columns;
}

export function unpack(path: string, bytes: Uint8Array): Unpacked {
  const parts = new Map(xmlParts(path, bytes).map(([name, xml]) => [name, bare(xml)]));
  const [styles = '', ...tables] = parts.get('content.xml')?.split('<table:table ') ?? [];
  const all = [...parts.values()];
  // hucre reads a part that breaks off as far as it goes, which would lose cards in silence.
  if (
    all.some((xml) => /<(worksheet|sst)\b(?![^>]*\/>)/.test(xml.slice(0, 5000)) && !/<\/(worksheet|sst)>\s*$/.test(xml))
  )
    throw new RangeError('A part is cut short');
  // Any number of an .xlsx file's sheets may name the same part.
  const tabs = all.join().match(/[<:]sheet\s/g)?.length ?? 0;
  const cells = tables.reduce(
    (sum, xml) => sum + odsArea(xml),
    tabs * all.reduce((most, xml) => Math.max(most, xlsxArea(xml)), 0),
  );
  if (cells > LIMITS.workbookCells)
    throw tooBig(path, `${grouped(LIMITS.workbookCells)} cells, with the empty ones between`);
  const unseen = new Set(
    styles
      .split('<style:style ')
      .map((xml) => xml.includes('table:display="false"') && /style:name="([^"]*)/.exec(xml)?.[1]),
  );
  return {
    zip: zipSync(Object.fromEntries([...parts].map(([name, xml]) => [name, strToU8(xml)])), { level: 0 }),
    isOds: parts.has('content.xml'),
    hidden: tables.flatMap((xml, index) =>
      unseen.has(/^[^>]*table:style-name="([^"]*)/.exec(xml)?.[1] ?? '') ? index : [],
    ),
  };
}
