import { Problem } from '../../../core/problem.js';
import type { Packed } from '../../packed.js';
import type { FromWorker, ToWorker } from '../messages.js';
import { type Jobs, jobsFor } from './jobs.js';

const post = (message: FromWorker): void => postMessage(message);

let shelf: ReadonlyMap<string, Packed> = new Map();

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  if ('shelf' in data) {
    ({ shelf } = data);
    return;
  }
  const { id, job, about } = data;
  const jobs = jobsFor(shelf, (doing, share) => post({ id, progress: { doing, share } }));
  try {
    post({ id, value: await Reflect.apply(jobs[job as keyof Jobs], undefined, about) });
  } catch (error) {
    post({ id, failure: error instanceof Problem ? error.message : `This is a fault in printplay itself: ${error}` });
  }
};
