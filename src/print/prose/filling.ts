import Handlebars from 'handlebars';
import { Problem } from '../../core/problem.js';
import { didYouMean } from '../../core/words/suggest.js';
import { quoted } from '../../core/words/text.js';
import type { PrintHost, TemplateSource } from '../host.js';
import { withoutIsolates } from '../text/direction.js';
import { shielded, unshield } from './shield.js';

export type Facts = Readonly<Record<string, unknown>>;

const handlebars = Handlebars.create();
const plain = (value: unknown): string => withoutIsolates(unshield(String(value)));
handlebars.registerHelper({
  is: (a: unknown, b: unknown) => plain(a) === plain(b),
  plural: (count: unknown, one: string, many: unknown) =>
    plain(count) === '1' ? one : typeof many === 'string' ? many : `${one}s`,
});

/** By source, so that a rebuild under `--watch` compiles only what was edited. */
const compiled = new Map<string, Handlebars.TemplateDelegate>();

/** Runs a template that fails once more, with a note of the line before each tag. */
function failingLine(text: string, data: unknown): number | undefined {
  let line: number | undefined;
  const noteLine = (at: number): void => {
    line = at;
  };
  const noted = (program: hbs.AST.Program | undefined): void => {
    if (!program) return;
    // Handlebars expects nothing but a block in an `else if`, so it becomes an ordinary `else`.
    Object.assign(program, { chained: false });
    program.body = program.body.flatMap((statement) => {
      const block = statement as Partial<hbs.AST.BlockStatement>;
      for (const inner of [block.program, block.inverse]) noted(inner);
      return [...handlebars.parse(`{{noteLine ${statement.loc.start.line}}}`).body, statement];
    });
  };
  try {
    const program = handlebars.parse(text);
    noted(program);
    handlebars.compile(program, { noEscape: true })(data, { helpers: { noteLine } });
  } catch {
    return line;
  }
  return undefined;
}

/** Our own templates come compiled from the build, for the speed that docs/performance.md gives. */
function templateOf(host: PrintHost, text: string): Handlebars.TemplateDelegate {
  const code = host.precompiled?.(text);
  if (code === undefined) return handlebars.compile(text, { noEscape: true });
  return handlebars.template(new Function(`return ${code}`)());
}

export function fill(
  host: PrintHost,
  { path, text }: TemplateSource,
  facts: Facts,
  names: readonly string[] = [],
): string {
  if (!text.includes('{{')) return text;
  const data = shielded(
    facts,
    names,
    (name, known) =>
      new Error(`there is no value ${quoted(name)}.${didYouMean(name, known) || ` It has: ${known.join(', ')}.`}`),
  );
  try {
    const template = compiled.get(text) ?? templateOf(host, text);
    compiled.set(text, template);
    return template(data);
  } catch (error) {
    const [cause = ''] = error instanceof Error ? error.message.split('\n') : [];
    const hint = cause.startsWith('Parse error') ? ' check that every {{ and every block is closed.' : '';
    // A phrase's path has its line already.
    const line = path.endsWith(',') ? undefined : failingLine(text, data);
    throw new Problem(`The template ${path} has a mistake${line ? ` on line ${line}` : ''}: ${cause}${hint}`);
  }
}
