import type { Command } from 'commander';
import type { Size } from '../../print/geometry.js';
import { type LengthKind, parseLength, parseSize } from '../../print/lengths.js';
import { DEFAULT_OPTIONS, INKS, PAPERS, type SheetOptions, upright } from '../../print/options.js';
import type { OwnFiles } from '../print/host.js';
import { warn } from '../terminal/screen.js';
import { choiceFlag, type FlagReader, pathFlag } from './values.js';

export type SheetFlags = Partial<Omit<SheetOptions, 'host'>> & OwnFiles;

export function lengthFlag(kind: LengthKind): FlagReader<number> {
  return (typed) => parseLength(`--${kind}`, typed, kind, warn);
}

function readPaper(typed: string): Size {
  return upright(parseSize('--paper', typed, 'paper'));
}

/** The flags of every command that writes sheets to print. */
export function addSheetFlags(command: Command): Command {
  return command
    .option('--paper <size>', `${Object.keys(PAPERS).join(', ')}, or WxH in mm, cm or in (default: a4)`, readPaper)
    .option(
      '--margin <length>',
      `free of ink at each edge (default: ${DEFAULT_OPTIONS.margin}mm)`,
      lengthFlag('margin'),
    )
    .option(
      '--ink <kind>',
      'colour, low or grey (default: colour)',
      choiceFlag('--ink', INKS, { color: 'colour', gray: 'grey' }),
    )
    .option(
      '--templates <folder>',
      'your own templates; ours stand in for any that are missing',
      pathFlag('--templates'),
    )
    .option('--font <file>', 'a .ttf or .otf for characters that the built-in font lacks', pathFlag('--font'));
}

export async function sheetOptions(flags: SheetFlags): Promise<SheetOptions> {
  const {
    paper = DEFAULT_OPTIONS.paper,
    margin = DEFAULT_OPTIONS.margin,
    ink = DEFAULT_OPTIONS.ink,
    templates,
    font,
  } = flags;
  if (templates !== undefined) (await import('../files/templates.js')).checkTemplateFolder(templates, warn);
  const { nodeHost } = await import('../print/host.js');
  return { paper, margin, ink, host: nodeHost({ templates, font }) };
}
