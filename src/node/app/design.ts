import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { posix, relative } from 'node:path';
import type { HouseRule } from '../../core/design/house-rules.js';
import { ICON_PREFIX, type PictureRef, type Pictures } from '../../core/design/pictures.js';
import { demandRules } from '../../core/design/rules.js';
import type { Game } from '../../core/game.js';
import { parsePlayers } from '../../core/players/names.js';
import { demand, Problem } from '../../core/problem.js';
import type { WrittenSetting } from '../../formats/design/printing.js';
import { readDesign } from '../../formats/design-file.js';
import { findGame } from '../../games/index.js';
import type { PrintHost } from '../../print/host.js';
import { PARTS } from '../../print/options.js';
import type { Image } from '../../print/pictures/image.js';
import { loadImages } from '../../print/pictures/load.js';
import { findIcon } from '../../print/pictures/pictures.js';
import { iconOf } from '../../print/pictures/rule-icons.js';
import { isPathSetting, optionsFrom, type PrintSettings, readSettings } from '../../print/settings.js';
import { textIcons } from '../../print/text/icons.js';
import { type PackedDesign, SHELF } from '../../web/shelf-names.js';
import { DISK, readText } from '../files/read.js';
import { checkTemplateFolder, userTemplatePaths } from '../files/templates.js';
import { nodeHost } from '../print/host.js';
import { warn } from '../terminal/screen.js';
import { shelved } from './shelf.js';

/** A picture file that the design names, as it is packed. */
export interface Extra {
  readonly ref: PictureRef;
  readonly element: string;
}

export interface DesignShelf {
  readonly elements: readonly string[];
  readonly extras: readonly Extra[];
}

/** The app goes to other people, so it has these in place of the designer's own paths. */
const [PLACE, TEMPLATES, FONT] = ['The design', 'templates', 'font'];
const TEMPLATE_COMMENT = /(?<!\\)\{\{(~?)!(?:--[\s\S]*?--|[\s\S]*?)(~?)\}\}/g;
const MARKDOWN_COMMENT = /^( {0,3})<!--[\s\S]*?-->/gm;

function leftOut({ where }: PictureRef, why: unknown): void {
  if (!(why instanceof Problem)) throw why;
  warn(`${where}: the picture is left out. ${why.message}`);
}

/** Comments are emptied and not removed, since they bear on the blank lines round them. */
function templatesIn(folder: string): string[] {
  checkTemplateFolder(folder, warn);
  return userTemplatePaths(folder)
    .filter((path) => existsSync(path))
    .map((path) => {
      const name = posix.join(TEMPLATES, relative(folder, path).replaceAll('\\', '/'));
      const text = readText(path, 'template').replace(TEMPLATE_COMMENT, '{{$1! $2}}');
      return shelved(SHELF.picture(name), text.replace(MARKDOWN_COMMENT, '$1<!-- -->'));
    });
}

/** Printing needs only the number of the players, and none of the paths. */
function sharedSettings(block: readonly WrittenSetting[], own: PrintSettings, game: Game): WrittenSetting[] {
  const replaced = {
    players: own.players && String(demand(parsePlayers(own.players, game)).length),
    templates: own.templates && TEMPLATES,
    font: own.font && FONT,
  };
  return [
    ...block.filter(({ name }) => !isPathSetting(name) && !/players/i.test(name)),
    ...Object.entries(replaced).flatMap(([name, text]) => (text ? { name, text } : [])),
  ].map(({ name, text }) => ({ name, text, place: PLACE }));
}

/** Each picture file is packed as its pixels, under a number. */
async function packPictures(pictures: Pictures, settings: PrintSettings, host: PrintHost) {
  const images = await loadImages(pictures, PARTS, { ...optionsFrom(settings), dpi: 300, host });
  const drawings: Record<string, string> = {};
  const facts: Record<string, Omit<Image, 'bytes'>> = {};
  const extras: Extra[] = [];

  function pack(ref: PictureRef): string {
    const image = images.get(ref.source);
    if (image instanceof Problem) throw image;
    if (image === undefined) {
      const [name, path] = findIcon(host, ref.source);
      drawings[name] = path;
      return `${ICON_PREFIX}${name}`;
    }
    const { bytes, ...rest } = image;
    const name = `picture-${extras.length + 1}.${image.format}`;
    facts[name] = rest;
    extras.push({ ref, element: shelved(SHELF.picture(name), bytes) });
    return name;
  }

  const names = new Map<string, string | undefined>();
  function renamed(ref: PictureRef | undefined): PictureRef | undefined {
    if (ref === undefined) return undefined;
    try {
      if (!names.has(ref.source)) names.set(ref.source, pack(ref));
    } catch (error) {
      leftOut(ref, error);
      names.set(ref.source, undefined);
    }
    const source = names.get(ref.source);
    return source === undefined ? undefined : { source, where: PLACE };
  }

  const { cards, backs, back, cover } = pictures;
  const packed: Pictures = {
    cover: renamed(cover),
    back: renamed(back),
    cards: cards?.map(renamed),
    backs: backs?.map(renamed),
  };
  return { packed, drawings, facts, extras };
}

function houseRuleIcons(host: PrintHost, rules: readonly HouseRule[] = []): [name: string, path: string][] {
  return rules
    .flatMap((rule) => iconOf(rule) ?? [])
    .flatMap((ref) => {
      try {
        return [findIcon(host, ref.source)];
      } catch (error) {
        leftOut(ref, error);
        return [];
      }
    });
}

/** What players need of a design that has been checked: its rules, deck, drawings, pictures, templates and font. */
export async function designShelf(path: string): Promise<DesignShelf> {
  const { game, design, pictures, print } = await readDesign(path, { host: DISK, findGame, warn: () => {} });
  const settings = readSettings(print, (written) => DISK.beside(path, written));
  const host = nodeHost({ font: settings.font });
  const { packed, drawings, facts, extras } = await packPictures(pictures, settings, host);
  const icons = Object.fromEntries([
    ...textIcons(host, design, game.rulebook.deck?.signs),
    ...houseRuleIcons(host, demandRules(game, design).houseRules),
  ]);
  const shared: PackedDesign = {
    game: game.id,
    design,
    cardPlaces: [],
    pictures: packed,
    print: sharedSettings(print, settings, game),
  };
  const font = host.userFont();
  const elements = [
    shelved(SHELF.design, JSON.stringify(shared)),
    shelved(SHELF.designDrawings, JSON.stringify({ ...drawings, ...icons })),
    shelved(SHELF.designImages, JSON.stringify(facts)),
    ...(settings.templates === undefined ? [] : templatesIn(settings.templates)),
    ...(font ? [shelved(SHELF.picture(FONT), font.bytes)] : []),
  ];
  const id = createHash('sha256')
    .update([...elements, ...extras.map(({ element }) => element)].join())
    .digest('hex');
  return { elements: [...elements, shelved(SHELF.designId, id.slice(0, 16))], extras };
}
