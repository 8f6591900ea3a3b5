import { inflateSync } from 'fflate';

/** A file as the page holds it, in base64. */
export interface Packed {
  readonly text: string;
  readonly isDeflated: boolean;
}

export function unpack({ text, isDeflated }: Packed): Uint8Array {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < characters.length; index++) bytes[index] = characters.charCodeAt(index);
  return isDeflated ? inflateSync(bytes) : bytes;
}
