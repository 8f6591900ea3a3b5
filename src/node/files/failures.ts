import { Problem } from '../../core/problem.js';

const REASONS: Readonly<Record<string, string>> = {
  EACCES: 'permission is denied',
  EBUSY: 'another program has it open',
  EDQUOT: 'the disk quota is used up',
  EEXIST: 'a file is in the way',
  EFBIG: 'the file may not grow any larger',
  EIO: 'the disk reported an error',
  EISDIR: 'it is a folder',
  ELOOP: 'its symbolic links lead in a circle',
  ENAMETOOLONG: 'the name is too long',
  ENOENT: 'there is no such file or folder',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'a part of the path is a file, not a folder',
  EPERM: 'permission is denied, or another program has it open',
  EROFS: 'the disk is read-only',
};

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

export function reasonFor(code: string): string {
  return REASONS[code] ?? code;
}

/** Runs file work, turning a system error into a sentence that starts "Can't `doing`". */
export function attempt<Value>(doing: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    const code = errorCode(error);
    if (code === undefined) throw error;
    throw new Problem(`Can't ${doing}: ${reasonFor(code)}.`, { cause: error });
  }
}

/** Runs work whose failure costs nothing, such as tidying up. */
export function ifPossible<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
