import { isMainThread, workerData } from 'node:worker_threads';
import { addPrint } from '../commands/print.js';
import { main } from './main.js';

// The launcher sends only `print` here, and the threads that it starts.
if (isMainThread) void main([addPrint]);
else void import('../print/kit-threads.js').then(({ renderWork }) => renderWork(workerData));
