// Brings dist/ up to date. npm 10 runs this before every `npx printplay` in a clone, so it builds only after a change.
import { refreshDist } from './dist.js';

await refreshDist('.', async (dist, key) => (await import('./build.js')).buildInto(dist, key));
