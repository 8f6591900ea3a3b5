// Release 0.1.0 kept no record of what it wrote, so its kits and apps are known by their form.
import { createHash } from 'node:crypto';

const APP_ICONS = [
  'da1ffd03ad3f6360b353b33f0a5d467b8ba3d60300e24d874b83a3d814d4f5a9',
  'c7f6b493bee3f92296c8bffc50962dbc1ababfebd5521af401c14faff5a715bd',
];
const METRES_PER_INCH = 0.0254;

function digest(...parts: readonly (string | Buffer)[]): string {
  return parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest('hex');
}

/** An editor either adds a second ending to a PDF or writes the trailer in its own way. */
function isPdf(data: Buffer): boolean {
  const trailer =
    /\ntrailer\n<<\n\/Size \d+\n\/Root 3 0 R\n\/Info \d+ 0 R\n\/ID \[<(\w+)> <\1>\]\n>>\nstartxref\n\d+\n%%EOF\n$/;
  return (
    data.includes('<xmp:CreatorTool>printplay<') &&
    data.indexOf('\n%%EOF') === data.lastIndexOf('\n%%EOF') &&
    trailer.test(data.subarray(-300).toString('latin1'))
  );
}

/** One line, with this opening. */
function isSvg(data: Buffer): boolean {
  return /^<svg xmlns="[^"]+" version="1\.1" xmlns:xlink="[^"]+" width="[\d.]+mm" height="[\d.]+mm" role="img" viewBox="[^"]+"><title>[^<]*<\/title>[^\n]*<\/svg>\n$/.test(
    data.toString(),
  );
}

/** Eight-bit RGBA, a whole number of dots to the inch (but for a deck sheet), one block of pixels, and nothing else. */
function isPng(data: Buffer, name: string): boolean {
  if (!/^.{12}IHDR.{8}\cH\cF.{11}pHYs(.{4})\1\cA.{8}IDAT/s.test(data.toString('latin1', 0, 62))) return false;
  const perMetre = data.readUInt32BE(41);
  const isWhole = Math.round(Math.round(perMetre * METRES_PER_INCH) / METRES_PER_INCH) === perMetre;
  return data.length === data.readUInt32BE(54) + 78 && (isWhole || name.startsWith('deck-sheet'));
}

/** The page's version is a digest of its style and its scripts. */
function isAppPage(data: Buffer): boolean {
  const page =
    /<meta name="printplay-version" content="(\w{16})">\n<title>.*\n<link .*\n<style[^>]*>([\s\S]*?)<\/style>\n<\/head>\n<body>\n<div class="asleep">\n(?:.*\n){3}<\/div>\n([\s\S]*)\n<\/body>\n<\/html>\n$/;
  const [, version, style = '', body = ''] = page.exec(data.toString()) ?? [];
  return version !== undefined && digest(style, body).startsWith(version);
}

const FORMS: readonly (readonly [RegExp, (data: Buffer, name: string) => boolean])[] = [
  [/\.pdf$/i, isPdf],
  [/\.svg$/, isSvg],
  [/^icon-\d+\.png$/, (data) => APP_ICONS.includes(digest(data))],
  [/\.png$/, isPng],
  [/^index\.html$/, isAppPage],
  [/^sw\.js$/, (data) => /^.*"printplay-version".*\n\/\/ \w{16}\n$/.test(data.toString())],
  [/^manifest\.webmanifest$/, (data) => data.includes('\n  "description": "The referee and the kits of ')],
];

/** `name` is the file's path from its kit's or its app's folder. */
export function isUnrecordedOutput(name: string, data: Buffer): boolean {
  return FORMS.find(([names]) => names.test(name))?.[1](data, name) ?? false;
}
