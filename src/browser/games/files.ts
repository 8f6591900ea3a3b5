import { strFromU8, strToU8 } from 'fflate';
import { LIMITS } from '../../core/limits.js';
import { Problem } from '../../core/problem.js';
import { counted, localDay, localTime } from '../../core/words/phrases.js';
import { printable } from '../../core/words/text.js';
import { findGame } from '../../games/index.js';
import { readSave, type Save } from '../../referee/saves/file.js';
import { isStartOf } from '../../referee/saves/json-lines.js';
import { withoutHands, withoutSeed } from '../../referee/saves/shared.js';
import { Journal } from './journal.js';
import type { GameRecord } from './records.js';
import type { BrowserStore } from './store.js';

/** The command's name for a save, with whatever a browser adds to tell downloads apart. */
const USUAL_STEM = /-\d{4}-\d\d-\d\d-\d{4}(-\d+)? ?(\(\d+\))?$/;

/** What a player typed or a file was called, as a game's name. */
export function gameName(typed: string): string | undefined {
  return [...printable(typed).trim()].slice(0, LIMITS.nameCharacters).join('') || undefined;
}

/** A game as it may leave the app. */
export interface Outgoing {
  readonly text: string;
  readonly leftOut?: 'seed' | 'hands';
}

/** Until a game is over, its save tells no hand and no dice to come. One that can't be replayed goes as it is. */
export function outgoing(text: string): Outgoing {
  const bytes = strToU8(text);
  const save = readSave(bytes, findGame);
  if (!save.ok) return { text };
  const { game, setup, history } = save.value;
  if (game.view(history.state).winners.length > 0) return { text };
  if (game.secrets?.areKept(history.state)) return { text: withoutHands(save.value), leftOut: 'hands' };
  return (setup.seed ?? history.seed) === undefined ? { text } : { text: withoutSeed(bytes), leftOut: 'seed' };
}

/** The game as a save file, which the commands `resume` and `report` open. */
export function saveFile({ name, game, began }: GameRecord, { text }: Outgoing): File {
  const start = new Date(began);
  const usual = `${game}-${localDay(start)}-${localTime(start).replace(':', '')}`;
  const stem = name?.replace(/[<>:"/\\|?*]|^\./g, '_') ?? usual;
  // Safari adds its own ending to the name of a type that it knows.
  return new File([text], `${stem}.jsonl`, { type: 'application/octet-stream' });
}

function replay(name: string, bytes: Uint8Array, remarks: string[]): Save {
  const save = readSave(bytes, findGame);
  if (save.ok) {
    const { torn } = save.value;
    if (torn) remarks.push(`The last row of ${name} was torn, as by a crash. Enter that line again.`);
    return save.value;
  }
  const { why, good } = save.error;
  if (good === undefined) throw new Problem(`${name} ${why}`);
  remarks.push(`${name} ${why} Only the good part (${counted(good.lines, 'line')}) was opened.`);
  return replay(name, good.bytes, remarks);
}

function isCopyWithoutHands(theirs: Uint8Array, text: string): boolean {
  const ours = readSave(strToU8(text), findGame);
  if (!ours.ok || !ours.value.game.secrets?.areKept(ours.value.history.state)) return false;
  return isStartOf(theirs, strToU8(withoutHands(ours.value)));
}

export interface Brought {
  readonly id: string;
  readonly remarks: readonly string[];
}

/** Stores a save from elsewhere. A copy that is here already is brought up to date, and never loses a row. */
export async function bringIn(store: BrowserStore, file: File): Promise<Brought> {
  const name = printable(file.name);
  if (file.size > LIMITS.saveBytes)
    throw new Problem(`${name} is too large: the limit for a saved game is ${LIMITS.saveBytes / 1e6} MB.`);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Problem(`${name} could not be read. If it is a folder, choose the files in it.`);
  });
  const remarks: string[] = [];
  const save = replay(name, new Uint8Array(bytes), remarks);
  const journal = new Journal(save, `${(save.rewritten ?? strFromU8(save.whole)).trim()}\n`);
  const stem = name.replace(/(\.jsonl?)?(\.txt)?$/i, '');
  journal.name = USUAL_STEM.test(stem) ? undefined : gameName(stem);

  // A download may lack the seed, and is the same game for all that.
  const unseeded = (text: string): Uint8Array => strToU8(withoutSeed(strToU8(text)));
  const theirs = unseeded(journal.text);
  const copies = store.list().filter(({ game, began }) => game === save.game.id && began === save.time);
  for (const { id } of copies) {
    const { record, text } = await store.read(id);
    const ours = unseeded(text);
    const [isOlder, isNewer] = [isStartOf(theirs, ours), isStartOf(ours, theirs)];
    if (isOlder) return { id, remarks: [...remarks, `${name} is here already${isNewer ? '' : ', with later lines'}.`] };
    if (isCopyWithoutHands(theirs, text))
      return { id, remarks: [...remarks, `${name} is here already, with its hands.`] };
    if (!isNewer) continue;
    Object.assign(journal, {
      id,
      name: record.name ?? journal.name,
      design: record.design,
      known: { mark: record.mark, length: 0 },
    });
    break;
  }
  if (journal.known) remarks.push(`The copy here is now up to date with ${name}.`);
  else if (copies.length > 0) remarks.push(`${name} and the copy here went different ways, so both are kept.`);
  if (!(await journal.flush())) throw new Problem(`${name} was not opened: another tab has just changed that game.`);
  return { id: store.add(journal).id, remarks };
}
