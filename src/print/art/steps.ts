import curvesOfArc from 'svgpath/lib/a2c.js';

/** Path data reduced to the four steps that PDF has. */
export type Step =
  | readonly ['M' | 'L', number, number]
  | readonly ['C', number, number, number, number, number, number]
  | readonly ['Z'];

/** A command or a number. Anything else but a separator is matched too, to be refused. */
const TOKENS = /[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|[^\s,]/gi;

/**
 * pdfkit reads path data too, but bends quadratic curves wrongly. svgpath takes five passes over it, which was a
 * tenth of the time that a deck takes.
 */
export function stepsOf(data: string): Step[] {
  const tokens: string[] = data.match(TOKENS) ?? [];
  const steps: Step[] = [];
  let [place, letter, last] = [0, '', ''];
  /** The pen, the start of its loop, and the last curve's last control point. */
  let [x, y, startX, startY, pullX, pullY] = [0, 0, 0, 0, 0, 0];

  function mistake(): never {
    throw new Error(`A mistake at item ${place} of the path ${data.slice(0, 80)}`);
  }
  function number(): number {
    const value = +(tokens[place++] ?? mistake());
    return Number.isNaN(value) ? mistake() : value;
  }
  /** An arc's flags may run into the number after them. */
  function flag(): number {
    const token = tokens[place] ?? '';
    if (token.length > 1) tokens[place] = token.slice(1);
    else place++;
    return token[0] === '1' ? 1 : token[0] === '0' ? 0 : mistake();
  }
  function straight(kind: 'M' | 'L', toX: number, toY: number): void {
    steps.push([kind, toX, toY]);
    x = toX;
    y = toY;
  }
  function cubic(firstX: number, firstY: number, secondX: number, secondY: number, toX: number, toY: number): void {
    steps.push(['C', firstX, firstY, secondX, secondY, toX, toY]);
    pullX = secondX;
    pullY = secondY;
    x = toX;
    y = toY;
  }
  function quadratic(byX: number, byY: number, toX: number, toY: number): void {
    cubic((x + 2 * byX) / 3, (y + 2 * byY) / 3, (toX + 2 * byX) / 3, (toY + 2 * byY) / 3, toX, toY);
    pullX = byX;
    pullY = byY;
  }
  function arc(across: number, down: number, turn: number, large: number, sweep: number, toX: number, toY: number) {
    const curves = curvesOfArc(x, y, toX, toY, large, sweep, across, down, turn);
    if (curves.length === 0) straight('L', toX, toY);
    for (const curve of curves) cubic(curve[2], curve[3], curve[4], curve[5], curve[6], curve[7]);
  }

  while (place < tokens.length) {
    const named = (tokens[place] ?? '') >= 'A' ? tokens[place++] : undefined;
    // A command repeats for as long as numbers follow it, and a move goes on as lines.
    letter = named ?? (last === 'Z' ? mistake() : letter === 'M' ? 'L' : letter === 'm' ? 'l' : letter);
    const kind = letter.toUpperCase();
    const dx = kind === letter ? 0 : x;
    const dy = kind === letter ? 0 : y;
    const smooth = kind === 'S' ? last === 'C' || last === 'S' : last === 'Q' || last === 'T';
    const onX = smooth ? 2 * x - pullX : x;
    const onY = smooth ? 2 * y - pullY : y;
    if (kind === 'C') cubic(number() + dx, number() + dy, number() + dx, number() + dy, number() + dx, number() + dy);
    else if (kind === 'L' || kind === 'M') straight(kind, number() + dx, number() + dy);
    else if (kind === 'H') straight('L', number() + dx, y);
    else if (kind === 'V') straight('L', x, number() + dy);
    else if (kind === 'S') cubic(onX, onY, number() + dx, number() + dy, number() + dx, number() + dy);
    else if (kind === 'Q') quadratic(number() + dx, number() + dy, number() + dx, number() + dy);
    else if (kind === 'T') quadratic(onX, onY, number() + dx, number() + dy);
    else if (kind === 'A') arc(number(), number(), number(), flag(), flag(), number() + dx, number() + dy);
    else if (kind === 'Z') {
      steps.push(['Z']);
      x = startX;
      y = startY;
    } else mistake();
    if (kind === 'M') {
      startX = x;
      startY = y;
    }
    last = kind;
  }
  return steps;
}

export function formatSteps(steps: readonly Step[], round: (length: number) => number): string {
  let data = '';
  for (const step of steps) {
    data += step[0];
    for (let index = 1; index < step.length; index++) data += ` ${round(Number(step[index]))}`;
  }
  return data;
}
