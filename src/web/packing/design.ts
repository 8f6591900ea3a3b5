// What players need of a design, and nothing else of the designer's: for `app --design`, and for the app's Share.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { strToU8 } from 'fflate';
import type { HouseRule } from '../../core/design/house-rules.js';
import { ICON_PREFIX, type PictureRef, type Pictures } from '../../core/design/pictures.js';
import { demandRules } from '../../core/design/rules.js';
import type { Game } from '../../core/game.js';
import { parsePlayers } from '../../core/players/names.js';
import { demand, Problem } from '../../core/problem.js';
import type { WrittenSetting } from '../../formats/design/printing.js';
import type { DesignFile } from '../../formats/design-file.js';
import type { Warn } from '../../formats/host.js';
import type { PrintHost } from '../../print/host.js';
import { PARTS } from '../../print/options.js';
import type { Image } from '../../print/pictures/image.js';
import { loadImages } from '../../print/pictures/load.js';
import { findIcon } from '../../print/pictures/pictures.js';
import { iconOf } from '../../print/pictures/rule-icons.js';
import { isPathSetting, optionsFrom, type PrintSettings } from '../../print/settings.js';
import { textIcons } from '../../print/text/icons.js';
import { type PackedDesign, SHELF } from '../shelf-names.js';
import type { DesignShelf, Shelve } from './page.js';

export interface Packer {
  /** The design's `print` block, as it was read. */
  readonly settings: PrintSettings;
  /** With the design's templates and font. */
  readonly host: PrintHost;
  /** The names of our own templates. */
  readonly templates: readonly string[];
  readonly shelved: Shelve;
  readonly warn: Warn;
}

/** The app goes to other people, so it has these in place of the designer's own paths. */
const [PLACE, TEMPLATES, FONT] = ['The design', 'templates', 'font'];
/** Or an escaped brace, which starts none. */
const TEMPLATE_COMMENT = /\\\{|\{\{(~?)!(?:--[\s\S]*?--|[\s\S]*?)(~?)\}\}/g;
const MARKDOWN_COMMENT = /^( {0,3})<!--[\s\S]*?-->/gm;

function leftOut({ where }: PictureRef, why: unknown, warn: Warn): void {
  if (!(why instanceof Problem)) throw why;
  warn(`${where}: the picture is left out. ${why.message}`);
}

function templateNames({ id }: Game, { templates }: Packer): string[] {
  return [...new Set([...templates, `${id}/rules.hbs`, `${id}/words.hbs`])];
}

/** Comments are emptied and not removed, since they bear on the blank lines round them. */
function ownTemplates(game: Game, packer: Packer): string[] {
  const { host, shelved } = packer;
  const emptied = (found: string, open?: string, close?: string): string =>
    open === undefined ? found : `{{${open}! ${close}}}`;
  return templateNames(game, packer).flatMap((name) => {
    const text = host.userTemplate(name)?.text.replace(TEMPLATE_COMMENT, emptied);
    if (text === undefined) return [];
    return shelved(SHELF.picture(`${TEMPLATES}/${name}`), text.replace(MARKDOWN_COMMENT, '$1<!-- -->'));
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
async function packPictures(pictures: Pictures, { settings, host, shelved, warn }: Packer) {
  const images = await loadImages(pictures, PARTS, { ...optionsFrom(settings), dpi: 300, host });
  const drawings: Record<string, string> = {};
  const facts: Record<string, Omit<Image, 'bytes'>> = {};
  const extras: DesignShelf['extras'][number][] = [];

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
    extras.push({ source: ref.source, element: shelved(SHELF.picture(name), bytes) });
    return name;
  }

  const names = new Map<string, string | undefined>();
  function renamed(ref: PictureRef | undefined): PictureRef | undefined {
    if (ref === undefined) return undefined;
    try {
      if (!names.has(ref.source)) names.set(ref.source, pack(ref));
    } catch (error) {
      leftOut(ref, error, warn);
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

function houseRuleIcons({ host, warn }: Packer, rules: readonly HouseRule[] = []): [name: string, path: string][] {
  return rules
    .flatMap((rule) => iconOf(rule) ?? [])
    .flatMap((ref) => {
      try {
        return [findIcon(host, ref.source)];
      } catch (error) {
        leftOut(ref, error, warn);
        return [];
      }
    });
}

/** What players need of a design that has been checked: its rules, deck, drawings, pictures, templates and font. */
export async function packDesign(
  { game, design, pictures, print }: Omit<DesignFile, 'cardPlaces' | 'locate'>,
  packer: Packer,
): Promise<DesignShelf> {
  const { settings, host, shelved } = packer;
  const { packed, drawings, facts, extras } = await packPictures(pictures, packer);
  const icons = Object.fromEntries([
    ...textIcons(host, design, game.rulebook.deck?.signs),
    ...houseRuleIcons(packer, demandRules(game, design).houseRules),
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
    ...ownTemplates(game, packer),
  ];
  if (font) extras.push({ source: font.path, element: shelved(SHELF.picture(FONT), font.bytes) });
  const id = bytesToHex(sha256(strToU8([...elements, ...extras.map(({ element }) => element)].join())));
  const texts = [JSON.stringify(design), ...templateNames(game, packer).map((name) => host.userTemplate(name)?.text)];
  const hasEmoji = /\p{Extended_Pictographic}|\p{RI}|\u20e3/u.test(texts.join());
  return { elements: [...elements, shelved(SHELF.designId, id.slice(0, 16))], extras, hasEmoji };
}
