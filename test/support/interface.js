// Lists what a built package offers to scripts, a fact to a line. Run on a release, it gives that release's fixture.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { jsonLines, ROOT, startServer, workspace } from './command.js';

const QUESTIONS = [
  'roll gtk 44223',
  'roll ub 46',
  'roll ub 222',
  'roll ub 46 114 425 264',
  'check P7 --energy 9 --shield S3',
  'check A7 --energy 2',
  'odds gtk',
  'odds ub',
  'simulate gtk --games 20 --workers 1',
  'simulate ub --games 20 --workers 1 --compare swap=any,off',
];
const GAMES = {
  'gtk --players Red,Blue --hands open --rule start=corners':
    'a1 a2 p3|s1 s2 s3|44225|can a1|p3|a9|log|help|board|undo',
  'ub --players Red,Blue': '46|114|114|status|rps rock paper|note Hm|log|nonsense',
};

/** Every path in some JSON, with the type found there. Numbers as keys count as one key. */
function shapeOf(value, path = '') {
  if (value === null) return [];
  if (typeof value !== 'object') return [`${path} ${typeof value}`];
  const step = (key) => (Array.isArray(value) ? '[]' : /^[APS]?\d+$/.test(key) ? '.N' : `.${key}`);
  return Object.entries(value).flatMap(([key, part]) => shapeOf(part, path + step(key)));
}

function flagsOf(space) {
  const names = [...space.run('--help').stdout.matchAll(/^ {2}(?!help|printplay)([a-z]+) /gm)].map(([, name]) => name);
  return names.flatMap((name) =>
    [...space.run(`${name} --help`).stdout.matchAll(/^ {2}(--[\w-]+)/gm)].map(([, flag]) => `${name} ${flag}`),
  );
}

function fieldsOf(space) {
  const asked = QUESTIONS.map((args) => shapeOf(JSON.parse(space.run(`${args} --json`).stdout), `${args}: `));
  const refereed = Object.entries(GAMES).map(([args, lines]) => {
    const { stdout } = space.run(`referee ${args} --no-save --json`, lines.replaceAll('|', '\n'));
    return shapeOf(jsonLines(stdout), `referee ${args.split(' ')[0]}: `);
  });
  return [...asked, ...refereed].flat();
}

async function routesOf(space) {
  const server = await startServer(space, 'gtk --players Red,Blue --rule start=corners --port 0');
  const facts = shapeOf(await server.send('44225'), 'POST /api/command: ');
  for (const route of ['state', 'snapshot', 'lobby', 'log']) {
    const value = await (await server.call(`/api/${route}`)).json();
    // What a page draws is the page's own business.
    facts.push(...shapeOf(value, `GET /api/${route}: `).filter((fact) => !fact.includes('.screen.')));
  }
  for (const route of ['/', '/page.js', '/page.css', '/icon.svg', '/api/board', '/api/events']) {
    const response = await server.call(route + new URL(server.url).search);
    facts.push(`GET ${route}: ${response.status} ${response.headers.get('content-type').split(';')[0]}`);
    await response.body.cancel();
  }
  const game = { type: 'new', game: 'upperbound', players: ['A', 'B'], rules: {}, hands: 'hidden', board: true };
  for (const [route, more] of [['proceed'], ['game', { request: game }]]) {
    const answer = await server.post(`/api/${route}`, {
      id: route,
      revision: (await server.state()).revision,
      ...more,
    });
    facts.push(`POST /api/${route}: ${answer.status}`, ...shapeOf(answer, `POST /api/${route}: `));
  }
  return facts;
}

async function exportsOf(root, { exports }) {
  const library = await import(pathToFileURL(join(root, exports['.'].default)));
  const types = readFileSync(join(root, exports['.'].types), 'utf8').match(/^export .*/gm);
  return [
    ...Object.entries(library).map(([name, value]) => `export ${name} ${typeof value}`),
    ...['getTheKey', 'upperBound'].flatMap((game) => Object.keys(library[game]).map((key) => `export ${game}.${key}`)),
    ...types
      .flatMap((line) => line.split(' from ')[0].match(/(?<=type |interface |[{,] )[A-Z][a-z]\w+(?=[, ])/g) ?? [])
      .map((name) => `export ${name}`),
  ];
}

export async function surveyInterface(root = ROOT) {
  const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const space = workspace({}, join(root, manifest.bin.printplay));
  const facts = [flagsOf(space), fieldsOf(space), await routesOf(space), await exportsOf(root, manifest)];
  return [...new Set(facts.flat())].sort();
}
