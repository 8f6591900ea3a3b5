import { isMainThread, workerData } from 'node:worker_threads';
import { COMMANDS } from './commands.js';
import { main } from './main.js';

if (isMainThread) void main(COMMANDS);
else void import('../print/kit-threads.js').then(({ renderWork }) => renderWork(workerData));
