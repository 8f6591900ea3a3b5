import { demand } from '../../core/problem.js';
import type { Row } from '../../referee/history/rows.js';
import type { Notation } from '../../referee/notation.js';
import { formatHeader } from '../../referee/saves/format.js';
import { formatRows } from '../../referee/saves/json-lines.js';
import { botSetup, playGame, type Subject, type Trial } from './play.js';

/** One game of a trial, played again by its number, as the text of an ordinary save. */
export function botSave(subject: Subject, notation: Notation, trial: Trial, number: number, now: Date): string {
  const time = now.toISOString();
  const rows: Row[] = [
    { time, type: 'note', text: `Simulated game ${number} of seed ${trial.seed}, played by ${trial.bots.join(', ')}.` },
  ];
  let before = demand(subject.game.start(botSetup(subject.game, trial)));
  playGame(subject, trial, number, ({ state }, action) => {
    const isLuck = subject.game.choices(before).every(({ kind, type }) => kind !== 'pick' || type !== action.type);
    rows.push({
      time,
      type: 'line',
      line: notation.format(action, before),
      actions: [action],
      by: isLuck ? 'referee' : 'bot',
    });
    before = state;
  });
  return formatRows([formatHeader(subject.game, { ...botSetup(subject.game, trial), bots: trial.bots }, now), ...rows]);
}
