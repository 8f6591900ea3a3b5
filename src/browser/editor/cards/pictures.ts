import { LIMITS } from '../../../core/limits.js';
import { Problem } from '../../../core/problem.js';
import { printable } from '../../../core/words/text.js';
import { tooLarge } from '../../../formats/host.js';
import { readPicture } from '../../print/picture.js';

export function isPicture({ name, type }: File): boolean {
  return type.startsWith('image/') || /\.(png|jpe?g|webp|avif|svg|heic)$/i.test(name);
}

function loads(file: File): Promise<boolean> {
  const src = URL.createObjectURL(file);
  return new Promise<boolean>((done) =>
    Object.assign(new Image(), { src, onload: () => done(true), onerror: () => done(false) }),
  ).finally(() => URL.revokeObjectURL(src));
}

/** A file's name as any system can hold it, and its bytes. Throws a `Problem` for one that can't be opened. */
export async function pictureFile(file: File): Promise<readonly [name: string, bytes: Uint8Array]> {
  const name = printable(file.name)
    .trim()
    .replace(/[<>:"/\\|?*]/g, '_');
  if (file.size > LIMITS.imageBytes) throw tooLarge(name, 'picture', LIMITS.imageBytes);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Problem(`Can't read ${name}: it has changed or moved since it was chosen. Choose it again.`);
  });
  const bytes = new Uint8Array(buffer);
  // Decoding a photograph is slow, so the reader is asked only for its reason to refuse one that won't load.
  if (!(await loads(file))) await readPicture(name, bytes, { width: 1, height: 1 });
  return [name, bytes];
}
