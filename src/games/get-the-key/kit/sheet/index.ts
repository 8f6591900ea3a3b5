import { PAWNS } from '../../../../core/players/pawns.js';
import type { KitRequest } from '../../../../print/kit.js';
import { timeFacts } from '../../../../print/playing-time.js';
import { type Prose, readProse } from '../../../../print/prose/blocks.js';
import { teaching } from '../../../../print/prose/lessons.js';
import type { Studio } from '../../../../print/studio.js';
import { formatCell } from '../../map/grid.js';
import { keyCells } from '../../map/places.js';
import { PLAYERS, type Rules } from '../../rules/declarations.js';
import { mostPlayers } from '../../rules/rulebook.js';
import { markFigures } from '../board/marks.js';
import { DRAWINGS } from '../drawings.js';
import { sheetFacts } from '../facts.js';
import { houseLessons } from '../house-rules.js';
import { moveFigure } from './move.js';
import { overviewFigure } from './overview.js';
import { pushExample, pushFigure } from './push.js';
import { vignettes } from './vignettes.js';

export function ruleSheet(studio: Studio, rules: Rules, { players, time }: KitRequest): Prose {
  const { card, push, shield, start, from, pushed, shielded } = pushExample(rules);
  const cells = Object.entries({ start, from, pushed, shielded }).map(([name, cell]) => [name, formatCell(cell)]);
  const example = { card, push, shield, left: Math.max(0, push - shield), ...Object.fromEntries(cells) };
  const pawns = PAWNS.slice(0, players ?? mostPlayers(rules));
  const { house, lessons } = houseLessons(studio, rules, 'rules');
  const facts = {
    ...sheetFacts(rules),
    example,
    house,
    keyCount: keyCells(rules, pawns.length).length,
    players: { least: PLAYERS.min, most: pawns.length },
    minutes: timeFacts(time),
    sets: pawns.length,
    artists: Object.keys(DRAWINGS),
  };
  return readProse(studio, teaching(studio, studio.markdown('get-the-key/rules', facts), lessons), {
    ...markFigures(studio, rules),
    ...vignettes(studio, rules, pawns),
    move: () => moveFigure(studio),
    push: () => pushFigure(studio, rules),
    overview: () => overviewFigure(studio, rules),
  });
}
