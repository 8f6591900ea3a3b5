// Bundles the app's page as two scripts: one that runs at once, and one that src/browser/later.ts takes from the shelf.
import { relative, resolve } from 'node:path';
import { bundleForBrowser } from './browser.js';

const LOADER = './src/browser/later.ts';
/** Lending a package keeps all that it exports, so each script has what it uses of those that hold no state. */
const LENDABLE = /^(src|node_modules\/preact)\//;

function fromRoot(path) {
  return relative('.', path).replaceAll('\\', '/');
}

/** Puts code that is written here in the place of each import that is wanted. */
function replacing(name, isWanted, write) {
  return {
    name,
    setup(bundler) {
      bundler.onResolve(
        { filter: /./, namespace: 'file' },
        async ({ path, kind, importer, resolveDir, pluginData }) => {
          if (pluginData === name || kind === 'entry-point') return undefined;
          const found = fromRoot((await bundler.resolve(path, { kind, importer, resolveDir, pluginData: name })).path);
          if (!isWanted(found, kind, fromRoot(importer))) return undefined;
          // A name that neither esbuild nor the list of licences takes for the file's own.
          return { path: `${found.replaceAll('/', ' ')}.js`, namespace: name, pluginData: found };
        },
      );
      bundler.onLoad({ filter: /./, namespace: name }, ({ pluginData }) => ({
        contents: write(pluginData),
        resolveDir: resolve(),
      }));
    },
  };
}

export async function bundlePage(folder, { plugins, ...common }) {
  const [parts, borrowed] = [new Set(), new Set()];
  const bundle = (name, lines, plugin, options) =>
    bundleForBrowser(name, `${folder}/${name}`, {
      ...common,
      entryPoints: [],
      stdin: { contents: lines.join('\n'), resolveDir: resolve() },
      plugins: [...plugins, plugin],
      ...options,
    });

  const putOff = replacing(
    'later',
    (path, kind, importer) => kind === 'dynamic-import' && importer.startsWith('src/browser/') && parts.add(path),
    // `import()` waits on a module that has a `then`, as on a promise.
    (path) => `import { importLater } from '${LOADER}';
      export const then = (resolve, reject) => importLater('${path}').then(resolve, reject);`,
  );
  const first = () => {
    const loans = [...borrowed].sort().map((path, n) => `import * as m${n} from './${path}'; lent['${path}'] = m${n};`);
    return bundle('app.js', [`import './src/browser/main.ts'; import { lent } from '${LOADER}';`, ...loans], putOff);
  };

  // The first is made twice, since what it lends is known only once the second has been made.
  const { inputs } = (await first()).metafile;
  const borrow = replacing(
    'lent',
    (path) => LENDABLE.test(path) && path in inputs && borrowed.add(path),
    (path) => `module.exports = lent['${path}'];`,
  );
  const loaders = [...parts].sort().map((path) => `'${path}': () => import('./${path}'),`);
  const options = { globalName: 'later', inject: [] };
  const second = await bundle('later.js', ['export const parts = {', ...loaders, '};'], borrow, options);
  return [await first(), second];
}
