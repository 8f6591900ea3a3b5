import type { ComponentType } from 'preact';
import type { Game } from '../../core/game.js';
import { CardsTab } from './cards/tab.js';
import { PlayTab } from './loop/play.js';
import { PrintTab } from './loop/print.js';
import { TryTab } from './loop/try.js';
import { VersionsTab } from './loop/versions.js';
import { RulesTab } from './rules/tab.js';
import { ShareTab } from './share/tab.js';
import type { TabProps } from './tab.js';

export interface Tab {
  readonly title: string;
  readonly Panel: ComponentType<TabProps>;
  /** By default every game has it. */
  isFor?(game: Game): boolean;
}

/** The tabs of the Design screen, in order. */
export const TABS: readonly Tab[] = [
  { title: 'Cards', Panel: CardsTab, isFor: ({ rulebook }) => rulebook.deck !== undefined },
  { title: 'Rules', Panel: RulesTab },
  { title: 'Try it', Panel: TryTab },
  { title: 'Play it', Panel: PlayTab },
  { title: 'Print', Panel: PrintTab },
  { title: 'Versions', Panel: VersionsTab },
  { title: 'Share', Panel: ShareTab },
];
