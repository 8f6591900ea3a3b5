import { isMainThread } from 'node:worker_threads';
import { main } from './main.js';

if (isMainThread) void import('./commands.js').then(({ COMMANDS }) => main(COMMANDS));
else void import('../threads/worker.js');
