import { isMainThread } from 'node:worker_threads';
import { addPrint } from '../commands/print.js';
import { answerWith } from '../threads/threads.js';
import { main } from './main.js';

// The launcher sends only `print` here, and the threads that it starts.
if (isMainThread) void main([addPrint]);
else void import('../print/kit-threads.js').then(({ renderWork }) => answerWith(renderWork));
