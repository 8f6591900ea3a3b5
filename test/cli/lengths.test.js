import { expect, test } from 'vitest';
import { parseLength, parseOffset, parseSize } from '../../src/print/lengths.ts';
import { PAPERS } from '../../src/print/options.ts';
import { workspace } from '../support/command.js';

const length = (typed, kind = 'margin') => parseLength(`--${kind}`, typed, kind);

test.each(['6.35', '6,35', '6.35 MM', '0,635cm', '.25in', '0.25"', '0.25″', '1/4 inch', '¼in'])(
  '%s is 6.35 mm',
  (typed) => {
    expect(length(typed)).toBe(6.35);
  },
);

test.each(['', '-1', '5pt', '1/0in', '6 35', '1,000', '1e2', '40in'])('the length %j is refused', (typed) => {
  expect(() => length(typed)).toThrow('--margin must be a length from 0 to 1000 mm');
});

test('a tiny length needs its unit', () => {
  expect(workspace().runProcess('print gtk --bleed 0.125')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('For inches, write 0.125in'),
  });
  expect(() => length('3', 'cell')).toThrow('For centimetres, write 3cm; for millimetres, write 3mm.');
  expect([length('0'), length('0.5mm'), length('5.5', 'cell')]).toEqual([0, 0.5, 5.5]);
});

test.each(['215.9x279.4', '8.5x11in', '8,5 X 11 inches', '8.5"x11"', '8½×11″', '8 1/2 by 11 in', '21,59cm x 11in'])(
  '%s is Letter',
  (typed) => expect(parseSize('--paper', typed, 'paper')).toEqual(PAPERS.letter),
);

test.each([
  ['paper', '8.5x11', 'small. For inches, write 8.5x11in.'],
  ['paper', '29,7x21', 'small. For centimetres, write 29.7x21cm.'],
  ['paper', '13x19', 'For inches, write 13x19in; for centimetres, write 13x19cm.'],
  ['card', '2.5x3.5', 'small. For inches, write 2.5x3.5in.'],
  ['card', '6.3x8.8', 'small. For centimetres, write 6.3x8.8cm.'],
  ['paper', '200x300in', 'up to 5000 mm'],
  ['paper', '0x9', 'WxH'],
  ['paper', 'leter', 'Did you mean letter?'],
])('the %s size %s is refused', (kind, typed, cause) => {
  expect(() => parseSize('--size', typed, kind)).toThrow(cause);
});

test.each(['1.5,-2', '1.5 -2', '1.5;−2', '1,5; -2', '1,5 -2', '+1.5 mm , -2 mm', '0.15,-0.2cm'])(
  'the offset %s',
  (typed) => {
    expect(parseOffset('--back-offset', typed)).toEqual({ x: 1.5, y: -2 });
  },
);

test.each([
  '1',
  '1,5,2',
  '1 2 3',
  '1,2,0.4',
  '0.4,1,2',
  '1,2,-3',
  '1,5,-2,5',
  '1, 2,5',
  '1,2 0.4',
  '1 1/2',
  '1 1/2 2',
  '1;2;3',
])('the offset %s is refused', (typed) => {
  expect(() => parseOffset('--back-offset', typed)).toThrow('two lengths');
});

test.each([
  ['print gtk --back-offset 1,2,0.4', 2],
  ['print --design design.yaml', 1],
])('%s refuses three numbers as an offset', (args, status) => {
  const space = workspace({ 'design.yaml': 'game: gtk\nprint: {back-offset: [1, 2, 0.4]}' });
  expect(space.runProcess(args)).toMatchObject({ status, stderr: expect.stringContaining('two lengths') });
});
