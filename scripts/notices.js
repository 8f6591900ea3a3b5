import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

function notice(folder) {
  const { name, version, license = 'see below' } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((candidate) => /^licen[cs]e/i.test(candidate));
  return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8').trim() : 'The package has no licence file.'}\n`;
}

/** The licences of every package that some bundled files came from. */
export function thirdPartyNotices(inputs) {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  return ['The bundles in this folder hold code from these packages.\n', ...[...folders].sort().map(notice)].join(
    `\n${'-'.repeat(72)}\n`,
  );
}
