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
  ['cp1251.csv', ['A2×6 Шаг|Два шага'], [/Windows-1251.*guess.*CSV UTF-8/]],
  ['mac-roman.csv', ['A2×6 Café|It’s far'], [/Mac Roman.*guess.*CSV UTF-8/]],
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
  ['title,type,value\n# Old,a,1', ['A1×1 # Old|'], [/line 2: the row starts like a comment/]],
  ['Name,type,value\nMoves,,\nJog,a,1', ['A1×1 Jog|'], [/"Name"/, /line 2 \(no type or value\)/]],
  [`${HEAD}a,1,1,CafÃ©,#REF!`, ['A1×1 CafÃ©|#REF!'], [/line 2: the title .* garbled/, /spreadsheet error/]],
])('the deck %j is read, with a word for all that is not', (source, cards, said) => {
  const { rows, warnings } = deckOf(bytesOf(source));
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
  [`${HEAD}Movement cards`, /start it with #/],
])('the deck %j is refused at its line', (source, cause) => {
  expect(() => deckOf(bytesOf(source))).toThrow(cause);
});

test('each row keeps its place', () => {
  expect(deckOf(`${HEAD}a,1,1,,"x\ny"\n\np,1,0\np,2`).places).toEqual(['deck.csv, line 2', 'deck.csv, line 6']);
});
