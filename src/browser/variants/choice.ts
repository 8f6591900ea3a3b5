import { useState } from 'preact/hooks';
import { EDITIONS, fullTitle } from '../../core/design/editions.js';
import { leanDesign } from '../../core/design/from-rules.js';
import { type BaseRules, type Design, editionsOf, type RuleFault, resolveRules } from '../../core/design/rules.js';
import type { Game } from '../../core/game.js';
import { at } from '../../core/lists.js';
import type { Result } from '../../core/result.js';
import { capitalised } from '../../core/words/phrases.js';
import { GAMES } from '../../games/index.js';
import type { Playthrough } from '../../referee/saves/file.js';
import { usePage } from '../../web/page/context.js';
import { useKept } from '../../web/page/kept.js';
import { type OfferedDesign, useOfferedDesign } from '../design.js';
import { useStoredRoom } from '../games/use-games.js';
import type { Order } from '../print/messages.js';

/** Rules to start from: an edition, the user's design, or those on the table. */
export interface Source extends Omit<Order, 'game'> {
  readonly key: string;
  readonly label: string;
  readonly game: Game;
}

interface Draft {
  readonly game?: string;
  readonly source?: string;
  /** As typed, on top of the source. */
  readonly rules?: Readonly<Record<string, string>>;
}

export interface Choice {
  readonly game: Game;
  readonly sources: readonly Source[];
  readonly source: Source;
  readonly typed: Readonly<Record<string, string>>;
  readonly rules: Result<BaseRules, RuleFault>;
  readonly order: Order;
  choose(draft: Draft): void;
}

function ownSources(table: Playthrough | undefined, offered: OfferedDesign | undefined): Source[] {
  const sources: Source[] = [];
  if (table) {
    const { game, setup } = table;
    sources.push({ key: 'table', label: 'As in the game on the table', game, design: leanDesign(game, setup.rules) });
  }
  if (offered) {
    const { game, design, pictures, print, chosen } = offered;
    const label = `The design: ${fullTitle({ title: game.title, ...design })}`;
    sources.push({ key: 'design', label, game, design, pictures, print, chosen });
  }
  return sources;
}

/** A game and its rules, chosen on the screen `name`. `first` is the default when there are a table and a design. */
export function useChoice(name: string, gameId: string | undefined, first: 'table' | 'design'): Choice {
  const offered = useOfferedDesign();
  const moment = usePage().client.snapshot?.moments.game;
  const scope = JSON.stringify([gameId, moment, offered?.from, offered?.game.id, offered?.design]);
  const [draft = {}, keep] = useKept<Draft>(name, scope);
  const own = ownSources(useStoredRoom().journal?.playthrough, offered).sort(
    (a, b) => Number(b.key === first) - Number(a.key === first),
  );
  // Opening a design here switches to its game, whichever game's button opened the screen.
  const [offeredAtFirst] = useState(offered);
  const opened = offered === offeredAtFirst ? undefined : offered?.game.id;
  const asked = GAMES.find(({ game }) => game.id === (draft.game ?? opened ?? gameId));
  const { game } = asked ?? own[0] ?? at(GAMES, 0);
  const editions = editionsOf(game).map((edition) => ({
    key: edition,
    label: `${capitalised(edition)}: ${EDITIONS[edition]}`,
    game,
    design: { edition },
  }));
  const sources: Source[] = [...own.filter((one) => one.game === game), ...editions];
  const source = sources.find(({ key }) => key === draft.source) ?? at(sources, 0);
  const typed = draft.rules ?? {};
  const given = Object.entries(typed).filter(([, text]) => text.trim() !== '');
  const design: Design = { ...source.design, rules: { ...source.design.rules, ...Object.fromEntries(given) } };
  const { pictures, print, chosen } = source;
  return {
    game,
    sources,
    source,
    typed,
    rules: resolveRules(game, design),
    order: { game: game.id, design, pictures, print, chosen },
    choose: (changes) => keep({ game: game.id, ...changes }),
  };
}
