import { collect, err, map, ok, type Result } from '../../core/result.js';
import { type Box, box, countIn, fits, formatSize, type Size, sideways } from '../geometry.js';

/** Above each group, for its name and how to use it. */
const HEADING = 10;
const GAP = 5;
/** A heading needs this much width even over narrow pieces. */
const LEAST_WIDTH = 54;
/** The share of a sheet that may stay blank to keep a group together. */
const MOST_WASTED = 0.4;

export interface GroupShape {
  readonly name: string;
  readonly piece: Size;
  readonly count: number;
  readonly columns?: number;
}

/** Some or all of a group's pieces, edge to edge, so that every cut is straight and shared. */
export interface Patch {
  readonly group: number;
  readonly sheet: number;
  readonly heading: Box;
  /** The index of the first piece in it. */
  readonly first: number;
  readonly slots: readonly Box[];
  readonly turn: number;
}

function turnFor({ name, piece }: GroupShape, room: Size): Result<number, string> {
  if (fits(piece, room)) return ok(0);
  if (fits(sideways(piece), room)) return ok(90);
  return err(`"${name}" needs ${formatSize(piece)}, and this paper and margin leave ${formatSize(room)}.`);
}

function pack(groups: readonly GroupShape[], turns: readonly number[], area: Box): Patch[] {
  const patches: Patch[] = [];
  const [right, bottom] = [area.x + area.width, area.y + area.height];
  let sheet = 0;
  let [x, top, lowest] = [area.x, area.y, area.y - GAP];
  for (const [group, { piece, count, columns: most = count }] of groups.entries()) {
    const turn = turns[group] ?? 0;
    const size = turn === 0 ? piece : sideways(piece);
    const columns = Math.min(most, countIn(area.width, size.width));
    const width = Math.min(area.width, Math.max(LEAST_WIDTH, columns * size.width));
    for (let first = 0; first < count; ) {
      if (x + width > right + 0.01) [x, top] = [area.x, lowest + GAP];
      const rowsLeft = Math.ceil((count - first) / columns);
      const rows = Math.min(rowsLeft, countIn(bottom - top - HEADING, size.height));
      // A grid that would fit a fresh sheet whole is not split, unless that would waste much of this one.
      const fitsFresh = rowsLeft <= countIn(area.height - HEADING, size.height);
      const splitsNeedlessly = rows < rowsLeft && fitsFresh && columns > 1 && bottom - top < area.height * MOST_WASTED;
      if (rows === 0 || splitsNeedlessly) {
        [sheet, x, top, lowest] = [sheet + 1, area.x, area.y, area.y - GAP];
        continue;
      }
      const slots = Array.from({ length: Math.min(count - first, rows * columns) }, (_, index) =>
        box(
          x + (index % columns) * size.width,
          top + HEADING + Math.floor(index / columns) * size.height,
          size.width,
          size.height,
        ),
      );
      patches.push({ group, sheet, heading: box(x, top, width, HEADING), first, slots, turn });
      first += slots.length;
      lowest = Math.max(lowest, top + HEADING + rows * size.height);
      x = first < count ? right : x + width + GAP;
    }
  }
  return patches;
}

/** The most that a further piece may take under these patches, on their last sheet. */
export function roomUnder(patches: readonly Patch[], area: Box): Size {
  const last = patches.filter(({ sheet }) => sheet === patches.at(-1)?.sheet).flatMap(({ slots }) => slots);
  const top = Math.max(area.y, ...last.map(({ y, height }) => y + height + GAP));
  return { width: area.width, height: area.y + area.height - top - HEADING };
}

/** Lays groups of pieces on shelves, left to right and then down, turning those that only fit sideways. */
export function planPieces(groups: readonly GroupShape[], area: Box): Result<Patch[], string> {
  const room = { width: area.width, height: area.height - HEADING };
  return map(
    collect(groups, (group) => turnFor(group, room)),
    (turns) => pack(groups, turns, area),
  );
}
