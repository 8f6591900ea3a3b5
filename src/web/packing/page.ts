// Puts the app's page together, for the command and for the app itself.
import { strFromU8, strToU8 } from 'fflate';
import { LIMITS } from '../../core/limits.js';
import { at } from '../../core/lists.js';
import { Problem } from '../../core/problem.js';
import { listed } from '../../core/words/phrases.js';
import { SYMBOLS } from '../../print/text/faces.js';
import { HOSTED, isForLater, SHELF } from '../shelf-names.js';

export const THEME_COLOUR = '#1c2b3f';

/** These are compressed already, or needed for the first screen. */
const AS_THEY_ARE = /\.(woff2|png|jpe?g)$|^marks\//i;

function escaped(text: string): string {
  return text.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** Gives a file as an element that the page can read and no browser runs. */
export type Shelve = (name: string, data: Uint8Array | string) => string;

export function shelving(deflate: (bytes: Uint8Array) => Uint8Array): Shelve {
  return (name, data) => {
    const [isPlain, bytes] = [AS_THEY_ARE.test(name), typeof data === 'string' ? strToU8(data) : data];
    const text = btoa(strFromU8(isPlain ? bytes : deflate(bytes), true));
    return `<template data-shelf="${escaped(name)}"${isPlain ? '' : ' data-deflated'}>${text}</template>`;
  };
}

function nameOf(element: string): string {
  return /data-shelf="([^"]*)"/.exec(element)?.[1] ?? '';
}

export interface Label {
  readonly name: string;
  readonly description: string;
}

/** What is the same whatever design the page holds. */
export interface Frame {
  readonly policy: string;
  /** A `data:` address. */
  readonly icon: string;
  readonly style: string;
  readonly script: string;
  readonly shelf: readonly string[];
  /** The drawings for a designer to search, which the app can do without. */
  readonly offered: readonly string[];
}

/** A design as elements of the shelf. */
export interface DesignShelf {
  readonly elements: readonly string[];
  readonly hasEmoji: boolean;
  /** Its pictures and its font, with the paths by which the designer knows them. */
  readonly extras: readonly { readonly source: string; readonly element: string }[];
}

export interface AppPage {
  readonly html: string;
  readonly bytes: number;
  /** What tells it from any other. */
  readonly version: string;
  /** What had to be left out, in sentences. */
  readonly notes: readonly string[];
}

const FEW_DRAWINGS = 'To make room for the design, its Design screen has only the drawings that are in use.';
const NO_EMOJI = 'It can’t print emoji either, of which the design has none.';

export function sizeInWords(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

function htmlOf(label: Label, { policy, icon, style }: Frame, body: string, version: string): string {
  const [name, description] = [label.name, label.description].map(escaped);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="color-scheme" content="light dark">
<meta name="theme-color" content="${THEME_COLOUR}">
<meta name="description" content="${description}">
<meta name="${HOSTED.version}" content="${version}">
<title>${name}</title>
<link rel="icon" href="${icon}">
<style data-app>${style}</style>
</head>
<body>
<div class="asleep">
<h1>${name}</h1>
<p>${description}</p>
<p class="hint">If this is all that you see, open this file in a web browser with JavaScript on. A preview won't run it, and an iPhone needs a link in place of the file.</p>
</div>
${body}
</body>
</html>
`;
}

/** The whole app as one file. `hash` gives hexadecimal digits. Throws a `Problem` if the design is too large for it. */
export function appPage(label: Label, frame: Frame, hash: (text: string) => string, design?: DesignShelf): AppPage {
  const { elements = [], extras = [] } = design ?? {};
  const own = [...elements, ...extras.map(({ element }) => element)];
  const bodyOf = (shelf: readonly string[]): string => {
    const isLate = (element: string): boolean => isForLater(nameOf(element));
    const early = shelf.filter((element) => !isLate(element));
    return [...early, ...own, `<script data-app>${frame.script}</script>`, ...shelf.filter(isLate)].join('\n');
  };
  const versionLength = 16;
  const sizeOf = (body: string): number => strToU8(htmlOf(label, frame, body, '')).length + versionLength;
  // A design's own pictures come before drawings and emoji that it doesn't use.
  const ways = [{ shelf: [...frame.shelf, ...frame.offered], notes: [] as string[] }];
  if (design) ways.push({ shelf: [...frame.shelf], notes: [FEW_DRAWINGS] });
  if (design && !design.hasEmoji) {
    const shelf = frame.shelf.filter((element) => nameOf(element) !== SHELF.font(SYMBOLS));
    ways.push({ shelf, notes: [FEW_DRAWINGS, NO_EMOJI] });
  }
  const { shelf, notes } =
    ways.find((way) => sizeOf(bodyOf(way.shelf)) <= LIMITS.appBytes) ?? at(ways, ways.length - 1);
  const body = bodyOf(shelf);
  const bytes = sizeOf(body);
  if (bytes > LIMITS.appBytes) {
    const largest = extras.toSorted((a, b) => b.element.length - a.element.length).slice(0, 3);
    const advice = ` Use fewer or smaller pictures. The largest: ${listed(largest.map(({ source }) => source))}.`;
    throw new Problem(
      `The limit for the app is ${LIMITS.appBytes / 1e6} MB, and this design takes it ${sizeInWords(bytes - LIMITS.appBytes)} past that.${largest.length > 0 ? advice : ''}`,
    );
  }
  const version = hash(frame.style + body).slice(0, versionLength);
  return { html: htmlOf(label, frame, body, version), bytes, version, notes };
}
