import type { BaseRules } from '../../../core/design/rules.js';
import type { Order } from '../messages.js';
import { boardPicture } from './board.js';
import { checkDesign } from './design.js';
import type { Shelf } from './host.js';
import { makeKit, type Typed } from './kit.js';
import { pagePicture } from './pages.js';
import { makeReport } from './report.js';
import { rulesToRead } from './rules.js';

/** All that the page can ask of the worker. What goes in and comes out is plain data. */
export function jobsFor(shelf: Shelf, report: (doing: string, share: number) => void) {
  return {
    board: (game: string, rules: BaseRules, players: number) => boardPicture(shelf, game, rules, players),
    design: checkDesign,
    rules: (order: Order) => rulesToRead(shelf, order),
    kit: (order: Order, typed: Typed) => makeKit(shelf, order, typed, report),
    page: pagePicture,
    report: (name: string, save: Uint8Array, typed: Typed) => makeReport(shelf, name, save, typed, report),
  };
}

export type Jobs = ReturnType<typeof jobsFor>;
