/** A script that takes away what Safari 15 doesn't have. */
export const AGE_LIBRARY = `
  for (const owner of [Array.prototype, String.prototype, Object.getPrototypeOf(Uint8Array.prototype)])
    for (const name of ['at', 'findLast', 'findLastIndex', 'toSorted', 'toReversed', 'toSpliced', 'with']) delete owner[name];
  delete Object.hasOwn;
  delete globalThis.structuredClone;
  delete globalThis.AbortSignal?.timeout;
`;
