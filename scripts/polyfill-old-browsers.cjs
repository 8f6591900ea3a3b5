// Every browser bundle begins with this. core-js tests a browser by making it throw, and for each stack trace V8 parses the
// whole bundle again, which would slow the app's start by a fifth. No browser has `toSorted` and lacks any of the rest.
if (!('toSorted' in Array.prototype)) require('../src/web/polyfills.ts');
