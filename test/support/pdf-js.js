// The build of pdf.js for Node 20 swaps some built-in functions for slow copies of its own, which the whole process
// would then use. They differ only in corners that no PDF reaches, so the real ones are put back.
const SWAPPED = [
  [Array.prototype, 'push'],
  [JSON, 'parse'],
  [Function.prototype, 'toString'],
].map(([owner, name]) => [owner, name, owner[name]]);

export const { getDocument, OPS, Util } = await import('pdfjs-dist/legacy/build/pdf.mjs');
await import('pdfjs-dist/legacy/build/pdf.worker.mjs');
for (const [owner, name, real] of SWAPPED) owner[name] = real;
