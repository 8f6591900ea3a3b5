// The stages that a design goes through: the edition that it starts from, each kept version, and the draft.
import { describeChanges, designChanges } from '../../../core/design/changes.js';
import { pictureFiles } from '../../../core/design/pictures.js';
import { type BaseRules, demandRules } from '../../../core/design/rules.js';
import type { Game } from '../../../core/game.js';
import { capitalised } from '../../../core/words/phrases.js';
import { type DesignState, EDITION_DESIGNS, editionId, gameOf, type KeptDesign } from '../../designs/design.js';
import { labelOf } from '../rules/words.js';

export interface Stage {
  /** As it reads in a sentence: `version 2`. */
  readonly label: string;
  readonly design: KeptDesign;
  readonly state: DesignState;
  readonly rules: BaseRules;
}

/** None for a state that can't be read, or that is of another game, as after files were dropped on the design. */
function stageOf(game: Game, label: string, design: KeptDesign, state: DesignState): Stage[] {
  const { reading } = state;
  return reading && state.game === game.id ? [{ label, design, state, rules: demandRules(game, reading.design) }] : [];
}

/** Oldest first. Dropped files can leave two versions with one name, and each still gets a label of its own. */
export function versionsOf(design: KeptDesign): Stage[] {
  return design.versions.flatMap(({ name, state }, place) => {
    const namesakes = design.versions.slice(0, place).filter((other) => other.name === name).length;
    const label = `version ${name.includes(' ') ? `“${name}”` : name}${namesakes > 0 ? ` (${namesakes + 1})` : ''}`;
    return stageOf(gameOf(design), label, design, state);
  });
}

/** The design as it is now, which may be one of its versions. Undefined while it has a mistake. */
export function presentOf(design: KeptDesign): Stage | undefined {
  const kept = versionsOf(design).findLast(({ state }) => state.stamp === design.now.stamp);
  return kept ?? stageOf(gameOf(design), 'this draft', design, design.now)[0];
}

/** What a stage can be set beside, latest first: the versions before it, and then its edition. */
export function stagesBefore({ design, state, rules: { edition = 'original' } }: Stage): Stage[] {
  const [game, versions] = [gameOf(design), versionsOf(design)];
  const place = versions.findIndex((version) => version.state.stamp === state.stamp);
  const start = EDITION_DESIGNS.filter(({ id }) => id === editionId(game, edition) && id !== design.id);
  return [
    ...versions.slice(0, place < 0 ? undefined : place).reverse(),
    ...start.flatMap((one) => stageOf(game, `the ${edition} game`, one, one.now)),
  ];
}

/** The changes to rules, house rules and cards, a line each, by the names that the Design screen shows. */
export function playChanges(game: Game, before: BaseRules, after: BaseRules): string[] {
  const changes = designChanges(game, before, after);
  const rows = [...(after.deck ?? []), ...(before.deck ?? [])];
  const rules = changes.rules.map((change) => ({ ...change, name: labelOf(change.name) }));
  return describeChanges({ ...changes, rules }, (card) => {
    const title = rows.find(({ type, value }) => type === card.type && value === card.value)?.title;
    return title && `${title} (${card.type} ${card.value})`;
  }).map(capitalised);
}

/** What each card, the back and the cover show. A picture counts by its contents, since it may be repainted under one name. */
function picturesOf({ state: { reading, hashes }, rules }: Stage): string {
  const { cards = [], backs = [], back, cover } = reading?.pictures ?? {};
  const files = pictureFiles(reading?.pictures ?? {});
  const seen = (ref?: { readonly source: string }) =>
    (ref && files.includes(ref.source) && hashes.get(ref.source)) || ref?.source;
  const ofCards = (rules.deck ?? []).flatMap(({ type, value }, row) =>
    cards[row] || backs[row] ? JSON.stringify([type, value, seen(cards[row]), seen(backs[row])]) : [],
  );
  return JSON.stringify([ofCards.sort(), seen(back), seen(cover)]);
}

/** All that differs between two stages, a line each. */
export function stageChanges(before: Stage, after: Stage): string[] {
  const settings = ({ state }: Stage): string =>
    JSON.stringify((state.reading?.print ?? []).map(({ name, text }) => [name, text]));
  return [
    before.rules.title !== after.rules.title && `Title: ${after.rules.title} (was ${before.rules.title})`,
    ...playChanges(gameOf(after.design), before.rules, after.rules),
    picturesOf(before) !== picturesOf(after) && 'Pictures: changed',
    settings(before) !== settings(after) && 'Print settings: changed',
  ].filter((line) => line !== false);
}
