import { useState } from 'preact/hooks';
import { fullTitle } from '../../core/design/editions.js';
import { leanDesign } from '../../core/design/from-rules.js';
import { type BaseRules, type Design, type RuleFault, resolveRules } from '../../core/design/rules.js';
import type { Game } from '../../core/game.js';
import { err, type Result } from '../../core/result.js';
import type { WrittenSetting } from '../../formats/design/printing.js';
import { keep, kept } from '../../web/page/kept.js';
import { type DesignState, gameOf, type KeptDesign } from '../designs/design.js';
import { orderOf, playedState, useCurrentDesign } from '../designs/store.js';
import type { Journal } from '../games/journal.js';
import { useStoredRoom } from '../games/use-games.js';
import type { Order } from '../print/messages.js';
import { Watched } from '../watched.js';

/** What a screen shows: the current design, or the game on the table. */
export interface Source {
  readonly id: string;
  readonly game: Game;
  /** Undefined if it has a mistake. */
  readonly design?: Design;
  /** Where its pictures and print settings come from. */
  readonly files?: readonly [KeptDesign, DesignState];
}

export interface Choice {
  readonly game: Game;
  readonly source: Source;
  readonly current: KeptDesign;
  readonly table?: { readonly id: string; readonly label: string };
  /** Variants as they were typed, on top of the source. */
  readonly typed: Readonly<Record<string, string>>;
  readonly rules: Result<BaseRules, RuleFault>;
  readonly print: readonly WrittenSetting[];
  /** Changes whenever `order` would give something else. */
  readonly key: string;
  order(): Promise<Order>;
  show(id: string): void;
  vary(typed: Choice['typed']): void;
}

/** Every screen shares the variants, for as long as what they vary stays the same. */
const variants = new Watched(kept<{ readonly of: string; readonly typed: Choice['typed'] }>('variants'));

function tableSource({ id, design, playthrough: { game, setup } }: Journal): Source {
  const files = playedState(design);
  // A later build may find a mistake in files that an earlier one read.
  return { id, game, design: leanDesign(game, setup.rules), files: files?.[1].reading && files };
}

/**
 * The rules that Print, Rules and Check show. A screen that was opened from the game on the table, and so for no `gameId`,
 * shows that game's until a design is chosen or dropped.
 */
export function useChoice(gameId: string | undefined): Choice {
  const current = useCurrentDesign();
  const { journal } = useStoredRoom();
  const turn = `${current.id} ${current.now.stamp}`;
  const [tableTurn, setTableTurn] = useState(gameId === undefined ? turn : undefined);
  const source: Source =
    journal && tableTurn === turn
      ? tableSource(journal)
      : { id: current.id, game: gameOf(current), design: current.now.reading?.design, files: [current, current.now] };
  const { game, files } = source;
  const of = `${source.id} ${files?.[1].stamp}`;
  const varied = variants.use();
  const typed = varied?.of === of ? varied.typed : {};
  const given = Object.fromEntries(Object.entries(typed).filter(([, text]) => text.trim() !== ''));
  const design = source.design && { ...source.design, rules: { ...source.design.rules, ...given } };
  return {
    game,
    source,
    current,
    table: journal && { id: journal.id, label: `This game: ${fullTitle(journal.playthrough.setup.rules)}` },
    typed,
    rules: design ? resolveRules(game, design) : err({ rules: [], message: current.now.mistake ?? '' }),
    print: files?.[1].reading?.print ?? [],
    key: JSON.stringify([of, given]),
    order: async () => ({ ...(files && (await orderOf(...files))), game: game.id, design: design ?? {} }),
    show: (id) => setTableTurn(id === journal?.id ? turn : undefined),
    vary(rules) {
      keep('variants', { of, typed: rules });
      variants.set({ of, typed: rules });
    },
  };
}
