/** Leaves out the games' parts that an entry point never loads, and with them the libraries they need. */
export function without(...parts) {
  const filter = new RegExp(`/(${parts.join('|')})/index\\.js$`);
  return { name: 'without', setup: (bundler) => bundler.onResolve({ filter }, () => ({ external: true })) };
}

/** hucre's entry points also bring its writers, which are large, and whose patterns Safari 15 can't compile. */
export const WITHOUT_WRITERS = {
  'hucre/xlsx': './node_modules/hucre/dist/xlsx/reader.mjs',
  'hucre/ods': './node_modules/hucre/dist/ods/reader.mjs',
};
