/** Leaves out the games' parts that an entry point never loads, and with them the libraries they need. */
export function without(...parts) {
  const filter = new RegExp(`/(${parts.join('|')})/index\\.js$`);
  return { name: 'without', setup: (bundler) => bundler.onResolve({ filter }, () => ({ external: true })) };
}
