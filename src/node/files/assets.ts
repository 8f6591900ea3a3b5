import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** This module runs from src/, from the library build and inside the bundle, each at its own depth. */
function packageRoot(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'package.json')) && folder !== dirname(folder)) folder = dirname(folder);
  return folder;
}

/** A file that ships with the package, such as a font or a template. */
export function assetPath(...parts: readonly string[]): string {
  return join(packageRoot(), ...parts);
}
