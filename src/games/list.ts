// A line for each game. They are offered in the order of their ids.
export { entry as getTheKey } from './get-the-key/entry.js';
export { entry as upperBound } from './upperbound/entry.js';
