import { expect, test } from 'vitest';
import { deckOf, input } from './readers.js';

/** `A2×6 Title|Text`. */
const brief = ({ type, value, count, title, text }) =>
  `${type[0].toUpperCase()}${value}×${count}${title || text ? ` ${title ?? ''}|${text ?? ''}` : ''}`;
const bytesOf = (source) => (source.endsWith('.csv') ? input(source) : source);
const HEAD = 'type,value,count,title,text\n';

test.each([
  ['qty.csv', ['A1×5', 'A2×5', 'P1×5', 'P2×5', 'S1×5', 'S2×5'], [/"Qty" as count/]],
  ['name-description.csv', ['A2×6 Amble|Slow but sure'], [/"Name" as title and "Description" as text/]],
  ['second-header.csv', ['A1×6', 'P5×2'], []],
  ['total-row.csv', ['A1×4', 'P1×4'], [/skipped line 4 \(a total\)/]],
  ['comment-row.csv', ['A2×6'], [/skipped line 2 \(a comment\)/]],
  ['draft-row.csv', ['A2×6'], [/skipped line 3 \(no copies\)/]],
  ['paragraphs.csv', ['A2×6 Two lines|First rule.\n\nSecond rule.'], []],
  [`${HEAD}a,1,1,,Hoch\u00adzeit:  5\u00a0km`, ['A1×1 |Hoch\u00adzeit: 5\u00a0km'], []],
  ['type,value,text\na,1,"Choose:\nPush, 2"', ['A1×1 |Choose:\nPush, 2'], []],
  [`${HEAD}a,1,1,Big\u00a0step,Go\u00a0on\u00a0now`, ['A1×1 Big step|Go on now'], []],
  [`\`\`\`csv\n${HEAD}a,1\n\`\`\``, ['A1×1'], [/line 1 \(above/, /line 4 \(a comment/]],
  [`${HEAD}a,1,1,,"Go," she said`, ['A1×1 |"Go," she said'], []],
  ['Card Type,value,No. of copies,card_name,Effect:\na,1,x3,Jog,Go', ['A1×3 Jog|Go'], [/"No. of copies" as count/]],
  ['type,value,Qty,count,Name,title\na,1,9,2,No,Yes', ['A1×2 Yes|'], [/columns "Qty" and "Name" are ignored/]],
  ['type,value,Amount,No\na,1,lots,7', ['A1×1'], [/columns "Amount" and "No" are ignored/]],
  ['type,value,Art,\na,1,x,y\ntype,Art,value\np,x,2', ['A1×1', 'P2×1'], [/s "Art" and D \(no heading\) are ignored/]],
  ['type,value,"Card\nname"\na,1,Jog', ['A1×1 Jog|'], [/"Card name" as title/]],
  [`${HEAD}a,1,1,6" nail,"Hit, hard" \np,1,1,"Go" on,5"`, ['A1×1 6" nail|Hit, hard', 'P1×1 "Go" on|5"'], []],
  [`sep=,\nMy deck\n${HEAD}a,1`, ['A1×1'], [/skipped line 2 \(above the header\)/]],
  [`${HEAD}// a, b, c, d, e, f, g\n#push,1,4\na,1`, ['A1×1'], [/lines 2 and 3 \(a comment\)/]],
  [
    `${HEAD}a,1,4\nAdvance total,,4\np,1,3\n,,3\n,Sum:,7\nGRAND TOTAL,,7`,
    ['A1×4', 'P1×3'],
    [/3, 5, 6 and 7 \(a total/],
  ],
  [
    'title,type,value,count\n#1 Fan,a,1,2\nTotal Recall,p,1,2\nTotal,,,4',
    ['A1×2 #1 Fan|', 'P1×2 Total Recall|'],
    [/4/],
  ],
  [`${HEAD}a, 1, 1, "Hit, hard", "He said, ""go"""`, ['A1×1 Hit, hard|He said, "go"'], []],
  ['type,value,cost\na,1,$4.50', ['A1×1'], [/column "cost" is ignored. It holds no whole number/]],
  ['type,value,Ability\na,1,Go', ['A1×1 |Go'], [/"Ability" as text/]],
  [
    'title;count\nJog;2\nTotal Recall;1\n#1 Fan;3\n# no\nTotal;6',
    ['S1×2 Jog|', 'S2×1 Total Recall|', 'S3×3 #1 Fan|'],
    [/comment/, /total/, /3 rows with no value/],
  ],
  [
    `${HEAD}a,1,2\n,,2,Jog,Go\nx,1,1,Own\nx,,1,Hop`,
    ['A1×2', 'S2×2 Jog|Go', 'S1×1 Own|', 'S3×1 Hop|'],
    [/2 rows with no value/],
  ],
  [
    `${HEAD}x,1,1,Hop,Up\nx,1,2,Hop,Up\na,1,1,Jog\na,1,1,Run`,
    ['S1×1 Hop|Up', 'S1×2 Hop|Up', 'A1×1 Jog|', 'A1×1 Run|'],
    [],
  ],
  ['title,type,value\n# Old,a,1', ['A1×1 # Old|'], [/line 2: the row starts like a comment/]],
  ['Name,type,value\nMoves,,\nJog,a,1', ['A1×1 Jog|'], [/"Name"/, /line 2 \(no type or value\)/]],
  [`${HEAD}a,1,1,CafÃ©,#REF!`, ['A1×1 CafÃ©|#REF!'], [/line 2: the title .* garbled/, /spreadsheet error/]],
])('the deck %j is read, with a word for all that is not', async (source, cards, said) => {
  const { rows, warnings } = await deckOf(bytesOf(source));
  expect(rows.map(brief)).toEqual(cards);
  expect(warnings).toEqual(said.map((pattern) => expect.stringMatching(pattern)));
});

test.each([
  ['open-quote.csv', /line 2: a quotation mark is not closed/],
  [`${HEAD}a,1,1,,"Run\np,1,4,Nail,6"\n`, /line 2: a quotation mark is not closed/],
  [`${HEAD}a,1,1,"Jog,"Run"`, /line 2: a quotation mark is not closed/],
  [`${HEAD}a,1,1,"Two\nlines","Open\n\np,1`, /line 3: a quotation mark is not closed/],
  [`${HEAD}a,1,1,,"Two\nlines"\nsheild,1,4,,"Two\nlines"`, /line 4: .*Did you mean shield/],
  ['title,type,value\n#1 Fan,sheild,2', /Did you mean shield/],
  ['title,type,value\nTotal Recall,,2', /line 2: the type must be/],
  [`${HEAD}#REF!,1,1`, /not "#REF!"/],
  [`${HEAD}a,1,4\n,,5`, /line 3: the type must be/],
  [`${HEAD}x,1,1,Hop,Up\nx,2\nx,1,1,Hop,Down`, /line 4: .*line 2.*the value 3/],
  [`title,text\n${'Hop,Up\n'.repeat(100)}`, /line 101: the limit is 99 different special cards/],
  ['cp1251.csv', /line 2: this is not UTF-8 text.*"CSV UTF-8".*\nencoding: windows-1252$/],
  ['type,value,cost\na,1,2 energy', /line 2: the cost must be/],
  ['type,value,cost\na,1,2\na,2,3.5', /line 3: the cost must be/],
  ['type,value,cost\na,1,2\na,1,3', /line 3: this card costs 3, and an earlier copy of it 2/],
  [`${HEAD}Movement cards`, /start it with #/],
])('the deck %j is refused at its line', async (source, cause) => {
  await expect(deckOf(bytesOf(source))).rejects.toThrow(cause);
});

test('each row keeps its place', async () => {
  expect((await deckOf(`${HEAD}a,1,1,,"x\ny"\n\np,1,0\np,2`)).places).toEqual(['deck.csv, line 2', 'deck.csv, line 6']);
});

test('a card with no value costs nothing, unless it has a cost', async () => {
  const { rows } = await deckOf('title,text,cost\nHop,Up,\nJog,On,4');
  expect(rows.map(({ cost }) => cost)).toEqual([0, 4]);
});

test.each(['flavour', 'Flavor', 'Flavor text'])('%s is kept apart from the text, with a word', async (heading) => {
  const { rows, warnings } = await deckOf(`type,value,${heading}\na,1,Windy.`);
  expect(rows).toEqual([{ type: 'advance', value: 1, count: 1, flavour: 'Windy.' }]);
  expect(warnings.at(-1)).toMatch(/flavour column is printed/);
});

test.each([
  ['windows-1251', input('cp1251.csv'), 'Шаг'],
  ['macintosh', input('mac-roman.csv'), 'Café'],
  ['shift_jis', Buffer.from('type,value,title\na,1,\x91\x4f\x90\x69', 'latin1'), '前進'],
  ['windows-1252', '\ufefftype,value,title\na,1,Café', 'Café'],
])('a deck is read as %s, unless it has a byte-order mark', async (encoding, bytes, title) => {
  expect((await deckOf(bytes, encoding)).rows[0].title).toBe(title);
});
