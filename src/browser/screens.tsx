import type { ComponentType, JSX } from 'preact';
import { useLoaded } from '../web/page/loading.js';
import { wholePage } from './shelf.js';

export interface ScreenProps {
  /** The id of the game whose button opened this screen, if any. */
  readonly game?: string;
}

export interface AppScreen {
  readonly title: string;
  readonly Screen: ComponentType<ScreenProps>;
}

/** A screen whose code is first run when it is opened. */
function whenOpened<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return (props): JSX.Element => {
    const Loaded = useLoaded(() => wholePage().then(load), undefined);
    return Loaded ? <Loaded {...props} /> : <p class="hint">Loading…</p>;
  };
}

export const DesignScreen = whenOpened(async () => (await import('./editor/screen.js')).DesignScreen);

/** What the app offers beside the referee. */
export const SCREENS: readonly AppScreen[] = [
  { title: 'Print', Screen: whenOpened(async () => (await import('./print/screen.js')).PrintScreen) },
  { title: 'Rules', Screen: whenOpened(async () => (await import('./rules/screen.js')).RulesScreen) },
  { title: 'Check', Screen: whenOpened(async () => (await import('./checks/screen.js')).ChecksScreen) },
  { title: 'Design', Screen: DesignScreen },
];

export const DesignsScreen = whenOpened(async () => (await import('./designs/screen.js')).DesignsScreen);

export const ReportScreen = whenOpened(async () => (await import('./print/report.js')).ReportScreen);
