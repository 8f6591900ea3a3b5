import type { Command } from 'commander';
import { UsageProblem } from '../../core/problem.js';
import type { FlagReader } from '../../core/words/typed-values.js';
import type { Size } from '../../print/geometry.js';
import { DEFAULT_OPTIONS, PAPERS, type SheetOptions } from '../../print/options.js';
import { READERS, type SettingKey, settingName } from '../../print/settings.js';
import type { OwnFiles } from '../print/host.js';
import { warn } from '../terminal/screen.js';

export type SheetFlags = Partial<Omit<SheetOptions, 'host'>> & OwnFiles;

/** Reads a flag as a design's `print` block reads the same setting. */
export function settingFlag<Key extends SettingKey>(key: Key): FlagReader<ReturnType<(typeof READERS)[Key]>> {
  return (typed) => READERS[key](`--${settingName(key)}`, typed) as ReturnType<(typeof READERS)[Key]>;
}

function readSheetPaper(typed: string): Size {
  const paper = settingFlag('paper')(typed);
  if (paper !== 'card') return paper;
  throw new UsageProblem('--paper card is only for print, where it gives each card a page. Name a size of paper.');
}

/** The flags of every command that writes sheets to print. Only one that prints cards takes `--paper card`. */
export function addSheetFlags(command: Command, printsCards = false): Command {
  const papers = `${Object.keys(PAPERS).join(', ')}, or WxH in mm, cm or in (default: a4)`;
  return command
    .option(
      '--paper <size>',
      printsCards ? `${papers}; card gives a print shop each card on a page` : papers,
      printsCards ? settingFlag('paper') : readSheetPaper,
    )
    .option(
      '--margin <length>',
      `free of ink at each edge (default: ${DEFAULT_OPTIONS.margin}mm)`,
      settingFlag('margin'),
    )
    .option('--ink <kind>', 'colour, low or grey (default: colour)', settingFlag('ink'))
    .option(
      '--templates <folder>',
      'your own templates; ours stand in for any that are missing',
      settingFlag('templates'),
    )
    .option('--font <file>', 'a .ttf or .otf for characters that the built-in font lacks', settingFlag('font'));
}

/** The user's font and templates, which a run reads and so must not replace. */
export async function sheetInputs({ templates, font }: OwnFiles): Promise<string[]> {
  const paths = templates === undefined ? [] : (await import('../files/templates.js')).userTemplatePaths(templates);
  return font === undefined ? paths : [...paths, font];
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
