import { type Command, Option } from 'commander';
import { ofKeptRows } from '../../core/design/adjustments.js';
import type { RuleValues } from '../../core/design/declarations.js';
import { EDITION_NAMES, type Edition } from '../../core/design/editions.js';
import { pictureFiles } from '../../core/design/pictures.js';
import {
  type BaseRules,
  type Design,
  declarationOf,
  parseRule,
  resolveRules,
  ruleName,
} from '../../core/design/rules.js';
import { at } from '../../core/lists.js';
import { demand, Problem, UsageProblem } from '../../core/problem.js';
import { listed } from '../../core/words/phrases.js';
import { nearest } from '../../core/words/suggest.js';
import { choiceFlag, pathFlag } from '../../core/words/typed-values.js';
import type { DesignFile } from '../../formats/design-file.js';
import { entryOf, findEntry, findGame, GAMES, type GameEntry } from '../../games/index.js';
import { rulesHelp } from '../terminal/help.js';
import { warn } from '../terminal/screen.js';
import { shellPath } from '../terminal/shell.js';
import { repeated, splitAssignment } from './values.js';

export interface RuleFlags {
  readonly rule?: readonly string[];
  readonly design?: string;
  readonly edition?: Edition;
}

/** A game with the rules that the command line asked for. */
export interface Chosen {
  readonly entry: GameEntry;
  readonly rules: BaseRules;
  /** Only what the flags and the design file set. */
  readonly design: Design;
  /** The design file, for what it says beside the rules. */
  readonly file?: DesignFile;
  /** The design file, its deck and its pictures. */
  readonly inputs: readonly string[];
  /** The same, with further rules laid on top, or starting from another edition. */
  vary(more: RuleValues, edition?: Edition): BaseRules;
}

export function addEditionFlag(command: Command): Command {
  return command.option(
    `--edition <${EDITION_NAMES.join('|')}>`,
    "start from the author's game (the default), or from ours",
    choiceFlag('--edition', EDITION_NAMES),
  );
}

function oneDesign(): Option {
  return new Option('--design <file>', 'a design file in YAML or JSON, or a zip that holds one').argParser(
    pathFlag('--design'),
  );
}

export function addRuleFlags(command: Command, design = oneDesign()): Command {
  return addEditionFlag(command)
    .option(
      '--rule <name=value>',
      'set a rule, cost.P10, count.S1 or house.NAME; may be repeated, and beats the design file',
      repeated,
    )
    .addOption(design)
    .addHelpText('after', rulesHelp);
}

/** A design that spells out every rule, as `init` writes it, would otherwise undo an edition in silence. */
function checkEdition({ game, design }: DesignFile, path: string, flag?: Edition): void {
  const edition = flag ?? design.edition ?? 'original';
  const { rules = {}, deck } = game.rulebook.editions?.[edition] ?? {};
  const own = design.rules ?? {};
  const spelled = Object.keys(rules).filter((name) => name in own);
  const undone = spelled.filter((name) => String(own[name]) !== String(rules[name]));
  const keepsNone = undone.length > 1 && undone.length === Object.keys(rules).length;
  if (flag && keepsNone) {
    throw new UsageProblem(
      `${path} sets its own ${listed(undone)}, which leaves no rule of the ${edition} edition. Delete those lines, or start from printplay init ${game.id} --edition ${edition}.`,
    );
  }
  const namesIn = (one: Design): string[] => {
    const resolved = resolveRules(game, { ...one, edition });
    return resolved.ok ? (resolved.value.houseRules ?? []).map(({ name }) => name) : [];
  };
  const ofEdition = design.houseRules ? namesIn({}) : [];
  const kept = ofEdition.length > 0 ? namesIn(design) : [];
  const dropped = ofEdition.filter((name) => !kept.includes(name));
  if (dropped.length > 0)
    warn(`The house-rules of ${path} take the place of the ${edition} edition's, so ${listed(dropped)} is left out.`);
  // A design that names the edition itself means to change a rule or two of it, but hardly to keep none.
  if (design.edition === edition && (undone.length < 2 || undone.length < spelled.length)) return;
  const beaten = [...undone, ...(deck && design.deck ? ['deck'] : [])];
  if (beaten.length > 0) warn(`${path} sets its own ${listed(beaten)}, and a design beats the ${edition} edition.`);
}

/** A design file with its cards' pictures and places cut down to the rows that some rules still have. */
export function forRules(file: DesignFile, { deck: kept = [] }: BaseRules): DesignFile {
  const { design, pictures, cardPlaces } = file;
  const { deck } = design;
  if (deck === undefined || deck.every(({ type, value }, row) => type === kept[row]?.type && value === kept[row].value))
    return file;
  const [cards, backs] = [pictures.cards, pictures.backs].map((all) => all && ofKeptRows(all, deck, kept));
  return {
    ...file,
    design: { ...design, deck: kept },
    pictures: { ...pictures, cards, backs },
    cardPlaces: ofKeptRows(cardPlaces, deck, kept),
  };
}

function choose(
  entry: GameEntry,
  flagged: RuleValues,
  file: DesignFile | undefined,
  flag?: Edition,
): Omit<Chosen, 'inputs'> {
  const design = { ...file?.design, ...(flag && { edition: flag }), rules: { ...file?.design.rules, ...flagged } };
  const vary = (more: RuleValues, edition = design.edition): BaseRules => {
    const typed = { ...flagged, ...more, ...(flag && { edition }) };
    const rules = resolveRules(entry.game, { ...design, edition, rules: { ...design.rules, ...more } });
    if (rules.ok) return rules.value;
    const byFlag = rules.error.rules.some((name) => name in typed);
    throw file && !byFlag ? new Problem(file.locate(rules.error)) : new UsageProblem(rules.error.message);
  };
  const rules = vary({});
  return { entry, rules, design, file: file && forRules(file, rules), vary };
}

/** With several games, a `--rule` goes to those that have it. */
function ruleOwners(entries: readonly GameEntry[], name: string): readonly GameEntry[] {
  const declared = (entry: GameEntry): string[] => Object.keys(entry.game.rulebook.declarations);
  const owners = entries.filter((entry) => declarationOf(entry.game, ruleName(name)) !== undefined);
  return owners.length > 0 ? owners : [entries.find((entry) => nearest(name, declared(entry))) ?? at(entries, 0)];
}

/** The readers load only now, since most quick commands have no file to read. */
async function openDesign(path: string, uses: (path: string) => void): Promise<DesignFile> {
  const [{ readDesign }, { DISK, designAt }] = await Promise.all([
    import('../../formats/design-file.js'),
    import('../files/disk.js'),
  ]);
  return readDesign(designAt(path), { host: DISK, findGame, warn, uses });
}

/** The games named, or the design file's, or else all of them. `uses` hears of each file that is read. */
export async function chooseGames(
  names: readonly string[],
  flags: RuleFlags,
  uses?: (path: string) => void,
): Promise<Chosen[]> {
  const misplaced = names.find((name) => /\.(ya?ml|json)$/i.test(name));
  if (misplaced) throw new UsageProblem(`A design file goes after its flag: --design ${shellPath(misplaced)}`);
  const named = [...new Set(names.map((name) => demand(findEntry(name), UsageProblem)))];
  const inputs: string[] = [];
  const note = (path: string): void => {
    inputs.push(path);
    uses?.(path);
  };
  // A zip is watched even while no design can be found in it.
  if (flags.design !== undefined) uses?.(flags.design);
  const file = flags.design === undefined ? undefined : await openDesign(flags.design, note);
  for (const path of pictureFiles(file?.pictures ?? {})) note(path);
  const other = file && named.find((entry) => entry.game !== file.game);
  if (other) {
    throw new UsageProblem(
      `${flags.design} is a design for ${file.game.id}, not ${other.game.id}. Name that game, or none.`,
    );
  }
  if (file && flags.design) checkEdition(file, flags.design, flags.edition);
  const entries = file ? [entryOf(file.game)] : named.length > 0 ? named : GAMES;
  const assignments = (flags.rule ?? []).map((typed) => splitAssignment('--rule', typed, 'start=corners'));
  return entries.map((entry) => {
    const own = assignments.filter(([name]) => ruleOwners(entries, name).includes(entry));
    const flagged = own.map(([name, value]) => demand(parseRule(entry.game, name, value), UsageProblem));
    return { ...choose(entry, Object.fromEntries(flagged), file, flags.edition), inputs };
  });
}

export async function chooseGame(
  name: string | undefined,
  flags: RuleFlags,
  uses?: (path: string) => void,
): Promise<Chosen> {
  if (name === undefined && flags.design === undefined) {
    throw new UsageProblem(
      `Name a game (${listed(
        GAMES.map(({ game }) => game.id),
        'or',
      )}), or give --design FILE.`,
    );
  }
  return at(await chooseGames(name === undefined ? [] : [name], flags, uses), 0);
}
