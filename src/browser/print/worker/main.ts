import { expose } from 'comlink';
import type { BaseRules } from '../../../core/design/rules.js';
import type { Order, PageCalls } from '../messages.js';
import { type CardOrder, drawCard, readTable } from './card.js';
import { checkDesign } from './design.js';
import type { Shelf } from './host.js';
import { makeKit, type Typed } from './kit.js';
import { packOrder } from './pack.js';
import { boardPicture, pagePicture } from './picture.js';
import { makePooledReport, type PoolOrder, poolFigures } from './pool.js';
import { makeReport } from './report.js';
import { makeReprint, type Since } from './reprint.js';
import { rulesToRead } from './rules.js';
import { type TrialOrder, tryDesign } from './trial.js';

let shelf: Shelf;
/** A Comlink proxy, so each of its calls gives a promise. */
let page: PageCalls;

const report = (doing: string, share: number): void => page.progress({ doing, share });

/** All that the page can ask of the worker. It calls `connect` first. */
const jobs = {
  connect(packed: Shelf, calls: PageCalls): void {
    shelf = packed;
    page = calls;
  },
  board: (game: string, rules: BaseRules, players: number) => boardPicture(shelf, game, rules, players),
  design: checkDesign,
  pack: (order: Order) => packOrder(shelf, order, page.readPicture),
  card: (order: CardOrder) => drawCard(shelf, order, page.readPicture),
  table: readTable,
  rules: (order: Order) => rulesToRead(shelf, order),
  kit: (order: Order, typed: Typed) => makeKit(shelf, order, typed, report, page.readPicture),
  reprint: (order: Order, since: Since, typed: Typed) =>
    makeReprint(shelf, order, since, typed, report, page.readPicture),
  trial: (order: TrialOrder) => tryDesign(shelf, order, report),
  pool: poolFigures,
  pooledReport: (order: PoolOrder, typed: Typed) => makePooledReport(shelf, order, typed, report),
  page: pagePicture,
  report: (name: string, save: Uint8Array, typed: Typed) => makeReport(shelf, name, save, typed, report),
};

export type Jobs = typeof jobs;

expose(jobs);
