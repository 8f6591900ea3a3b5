// Compiles our own sheets and phrases ahead, for the speed that docs/performance.md gives. They are found by their
// text, so one that is edited afterwards is simply compiled when it is used.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Handlebars from 'handlebars';

/** Without each tag's place in its text, which only an error would need, and without indents. */
function codeOf(text) {
  const code = Handlebars.precompile(text, { noEscape: true });
  return code.replace(/,"loc":\{"start":\{[^}]*\},"end":\{[^}]*\}\}/g, '').replace(/\n +/g, '\n');
}

export function compileTemplates(dist) {
  const files = readdirSync('templates', { recursive: true }).filter((name) => name.endsWith('.hbs'));
  const texts = files.sort().flatMap((name) => {
    const text = readFileSync(join('templates', name), 'utf8');
    return name.endsWith('words.hbs') ? [...text.matchAll(/^[\w-]+:(.*)/gm)].map(([, words]) => words.trim()) : text;
  });
  const compiled = texts.filter((text) => text.includes('{{')).map((text) => [text, codeOf(text)]);
  writeFileSync(`${dist}/templates.json`, JSON.stringify(compiled));
}
