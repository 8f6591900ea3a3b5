import svgpath from 'svgpath';

/** Path data reduced to the four steps that PDF has. */
export type Step =
  | readonly ['M' | 'L', number, number]
  | readonly ['C', number, number, number, number, number, number]
  | readonly ['Z'];

/** pdfkit reads path data too, but bends quadratic curves wrongly, so here they become cubic ones. */
export function stepsOf(data: string): Step[] {
  const path = svgpath(data);
  if (path.err) throw new Error(`${path.err}, in the path ${data.slice(0, 80)}`);
  const steps: Step[] = [];
  path
    .abs()
    .unshort()
    .unarc()
    .iterate((step, _, x, y) => {
      if (step[0] === 'H') steps.push(['L', step[1], y]);
      else if (step[0] === 'V') steps.push(['L', x, step[1]]);
      else if (step[0] === 'Q') {
        const [, byX, byY, toX, toY] = step;
        steps.push(['C', (x + 2 * byX) / 3, (y + 2 * byY) / 3, (toX + 2 * byX) / 3, (toY + 2 * byY) / 3, toX, toY]);
      } else steps.push(step as Step);
    });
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
