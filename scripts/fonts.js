// Picks the faces that the games declare and cuts them down: TTF with its kerning for print, and WOFF2 for the web page.
import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { transform } from 'esbuild';
import { create } from 'fontkit';
import subsetFont from 'subset-font';

const CACHE = 'node_modules/.cache/printplay-fonts';
const SANS = 'node_modules/source-sans';
const FEATURES = ['kern', 'mark', 'mkmk', 'ccmp', 'lnum', 'tnum'];
/** A game's faces keep Latin, Greek, Cyrillic and common signs. Our sans keeps every character that it has. */
const KEPT =
  /[ -\u017f\u0192\u01a0-\u01b0\u0218-\u021b\u0384-\u03ce\u0400-\u045f\u0490\u0491\u1e9e-\u1ef9\u2010-\u2044€№™←-↓−≤≥]|[\u0300-\u0323]/u;
/** What the page's own words and most names need. A phone takes five times as long to open the whole of our sans. */
const COMMON = /[ -\u017f\u2010-\u2044€←-↓−≤≥]/u;
/** One ink shows no skin tone, and the private-use codes are one maker's old flags. */
const KEPT_SYMBOLS = /[^\p{Emoji_Modifier}\p{Private_Use}]/u;
/** The Open Font License forbids a changed font to bear a reserved name, and a subset is a changed font. */
const NEW_NAMES = { sans: 'Printplay Sans', 'cinzel-decorative': 'Printplay Fable', limelight: 'Printplay Marquee' };

const KERNING = 'src/print/text/kerning.ts';

/** A source file that imports nothing but types. */
async function load(path) {
  const { code } = await transform(readFileSync(path, 'utf8'), { loader: 'ts' });
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}

/** The fonts named in each game's `kit/faces.ts`, such as `alegreya-700Bold`. */
async function declaredFonts() {
  const paths = readdirSync('src/games').map((game) => `src/games/${game}/kit/faces.ts`);
  const names = new Set();
  for (const path of paths.filter(existsSync)) {
    const { FACES } = await load(path);
    for (const name of Object.values(FACES)) if (typeof name === 'string') names.add(name);
  }
  return [...names];
}

function sourceOf(name) {
  const [, family, style] = /^(.*)-(\w+)$/.exec(name);
  if (family === 'sans')
    return { family, style, file: `${SANS}/TTF/SourceSans3-${style}.ttf`, licence: `${SANS}/LICENSE.md` };
  const folder = `node_modules/@expo-google-fonts/${family}`;
  const file = readdirSync(`${folder}/${style}`).find((candidate) => candidate.endsWith('.ttf'));
  return { family, style, file: `${folder}/${style}/${file}`, licence: `${folder}/LICENSE_FONT` };
}

/** Appends a new table of names and points the directory at it. Subsetting then drops the old one. */
function renamed(bytes, family, style) {
  const { copyright } = create(bytes);
  const names = [copyright, family, 'Regular', `${family} ${style}`, `${family} ${style}`, 'Version 1.0'];
  const texts = [...names, `${family.replaceAll(' ', '')}-${style}`].map((name) =>
    Buffer.from(name, 'utf16le').swap16(),
  );
  const fields = [0, texts.length, 6 + 12 * texts.length];
  let offset = 0;
  for (const [id, text] of texts.entries()) {
    // For Windows, in Unicode and in English.
    fields.push(3, 1, 0x409, id, text.length, offset);
    offset += text.length;
  }
  const table = Buffer.concat([Buffer.from(Uint16Array.from(fields).buffer).swap16(), ...texts]);
  const font = Buffer.concat([bytes, table]);
  const entry = font.indexOf('name', 12);
  font.writeUInt32BE(bytes.length, entry + 8);
  font.writeUInt32BE(table.length, entry + 12);
  return font;
}

function cutDown({ family, style, file, licence, only }, targetFormat) {
  const bytes = readFileSync(file);
  if (/with Reserved Font Name/.test(readFileSync(licence, 'utf8')) && !NEW_NAMES[family])
    throw new Error(`${family} has a reserved name: give it a new one in scripts/fonts.js.`);
  const characters = create(bytes).characterSet.map((code) => String.fromCodePoint(code));
  const kept = only ?? { sans: /./su, 'noto-emoji': KEPT_SYMBOLS }[family] ?? KEPT;
  return subsetFont(
    NEW_NAMES[family] ? renamed(bytes, NEW_NAMES[family], style) : bytes,
    characters.filter((character) => kept.test(character)).join(''),
    { targetFormat, keepFeatures: FEATURES, noHinting: true, dropTables: ['STAT', 'BASE', 'DSIG'] },
  );
}

/** Compressing takes seconds, so each result is kept for as long as its source and this script stay the same. */
async function writeFont(source, format, path, make = () => cutDown(source, format)) {
  const hash = createHash('sha256')
    .update(readFileSync(source.file))
    .update(String(source.only))
    .update(format === 'json' ? readFileSync(KERNING) : '')
    .update(readFileSync(new URL(import.meta.url)));
  const kept = `${CACHE}/${hash.digest('hex')}.${format}`;
  if (!existsSync(kept)) {
    writeFileSync(`${kept}.${process.pid}`, await make());
    renameSync(`${kept}.${process.pid}`, kept);
  }
  copyFileSync(kept, path);
}

export async function buildFonts(dist) {
  for (const folder of [CACHE, `${dist}/fonts`, `${dist}/page/fonts`]) mkdirSync(folder, { recursive: true });
  const licences = new Map();
  const declared = await declaredFonts();
  const { measureKerning } = await load(KERNING);
  const { SYMBOLS } = await load('src/print/text/faces.ts');
  for (const name of [...declared, SYMBOLS, ...['Regular', 'Bold', 'It', 'BoldIt'].map((style) => `sans-${style}`)]) {
    const source = sourceOf(name);
    const cut = `${dist}/fonts/${name}.ttf`;
    await writeFont(source, 'truetype', cut);
    const kerning = () => JSON.stringify(measureKerning(create(readFileSync(cut))));
    await writeFont(source, 'json', `${dist}/fonts/${name}.json`, kerning);
    if (declared.includes(name) && !name.endsWith('Italic'))
      await writeFont(source, 'woff2', `${dist}/page/fonts/${name}.woff2`);
    licences.set(source.family, readFileSync(source.licence, 'utf8').trim());
  }
  for (const style of ['Regular', 'Bold']) {
    const [source, path] = [sourceOf(`sans-${style}`), `${dist}/page/${style.toLowerCase()}`];
    await writeFont({ ...source, only: COMMON }, 'woff2', `${path}.woff2`);
    await writeFont(source, 'woff2', `${path}-whole.woff2`);
  }
  const sections = [...licences].map(([family, text]) => `## ${NEW_NAMES[family] ?? family}\n\n${text}\n`);
  writeFileSync(`${dist}/fonts/LICENSE.md`, `# The fonts' licences\n\n${sections.join('\n')}`);
}
