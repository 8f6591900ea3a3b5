import { counted } from '../core/words/phrases.js';
import { type KitFile, RULE_PAGES } from './files/parts.js';
import { changesPdf, type Onlooker, pdfFiles } from './files/pdfs.js';
import { loadImages } from './pictures/load.js';
import type { KitPlan } from './plan.js';
import { openStudio, type Studio } from './studio.js';

export interface PrintedKit {
  readonly files: readonly KitFile[];
  /** What was wrong with the designer's pictures. */
  readonly warnings: readonly string[];
  readonly notes: readonly string[];
}

function creditNote(path: string): string {
  return `${path} doesn't credit the drawings from game-icons.net (CC BY 3.0). If you share the kit, copy the credit from ours.`;
}

async function studioFor(plan: KitPlan): Promise<Studio> {
  const images = await loadImages(plan.request.pictures, plan.parts, plan.options);
  return openStudio(plan.game.id, { ...plan.options, images }, plan.kit);
}

/** Draws a reprint's plan as one PDF. */
export async function renderChanges(plan: KitPlan, name: string, onlooker?: Onlooker): Promise<KitFile> {
  return changesPdf(await studioFor(plan), plan, name, onlooker);
}

/** Draws a planned kit. Nothing touches the disk, so a refusal part-way leaves nothing behind. */
export async function renderKit(plan: KitPlan, onlooker?: Onlooker): Promise<PrintedKit> {
  const studio = await studioFor(plan);
  const files =
    plan.options.format === 'pdf'
      ? await pdfFiles(studio, plan, onlooker)
      : await (await import('./files/images.js')).imageFiles(studio, plan);
  const rulePages = files.find((file) => file.name === 'rules.pdf')?.sheets ?? 0;
  const long = rulePages > RULE_PAGES ? [`The rules take ${counted(rulePages, 'page')} at a legible size.`] : [];
  const notes = [...plan.notes, ...long, ...studio.uncredited().map(creditNote), ...studio.typeface.notes()];
  return { files, warnings: studio.pictureWarnings(), notes };
}
