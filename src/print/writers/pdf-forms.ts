import type { Art, Mark } from '../art/art.js';
import { gathered, type Streams } from './pdf-stream.js';

/** Art may spill over its own size, so a form's box is only as wide as PDF's numbers safely go. */
const EVERYWHERE = [-32000, -32000, 32000, 32000];

const wordless = new WeakMap<Art, boolean>();

/** Text and tags belong to a page, where readers look for them. */
export function isWordless(art: Art): boolean {
  const answer =
    wordless.get(art) ??
    art.marks.every((mark) => mark.kind !== 'label' && (mark.kind !== 'inset' || (!mark.tag && isWordless(mark.art))));
  wordless.set(art, answer);
  return answer;
}

/** What some pages would draw more than once: whole pieces of art, or the shapes of art that has words. */
function repeatedIn(pages: readonly Art[]): Set<Art | Mark> {
  const visits = new Map<Art | Mark, number>();
  const count = (thing: Art | Mark): number => {
    const times = (visits.get(thing) ?? 0) + 1;
    visits.set(thing, times);
    return times;
  };
  const visit = (art: Art): void => {
    if (count(art) > (isWordless(art) ? 1 : 2)) return;
    for (const mark of art.marks) {
      if (mark.kind === 'inset') visit(mark.art);
      else if (mark.kind !== 'label') count(mark);
    }
  };
  for (const page of pages) visit(page);
  const repeated = [...visits].filter(([thing, times]) => times > 1 && ('kind' in thing || isWordless(thing)));
  return new Set(repeated.map(([thing]) => thing));
}

export interface Forms {
  /** Draws something, or if it is repeated, embeds it once as a form XObject and refers to that. */
  share(thing: Art | Mark, draw: () => void): void;
  /** Embeds something now, for `share` to refer to. */
  keep(thing: Mark, draw: () => void): void;
}

export function openForms(document: PDFKit.PDFDocument, pages: readonly Art[], streams: Streams): Forms {
  const repeated = repeatedIn(pages);
  const forms = new Map<Art | Mark, PDFKit.PDFKitReference>();
  /** Inside a form, the forms that it uses. Named in order of use, they read the same in every file. */
  let inner: PDFKit.PDFKitReference[] | undefined;

  /** pdfkit has no call for forms, so their streams are made of what its drawing calls write. */
  function embed(thing: Art | Mark, draw: () => void): PDFKit.PDFKitReference {
    const { page } = document;
    const [own, outer] = [page.resources, inner];
    // pdfkit notes what the calls need in the data of the page's resources.
    const resources = {};
    Object.assign(page, { resources: { data: resources } });
    inner = [];
    const operators = gathered(document, draw);
    page.resources = own;
    inner = outer;
    return streams(operators, { Type: 'XObject', Subtype: 'Form', BBox: EVERYWHERE, Resources: resources }, thing);
  }

  return {
    keep: (thing, draw) => void forms.set(thing, embed(thing, draw)),
    share(thing, draw) {
      const form = forms.get(thing) ?? (repeated.has(thing) ? embed(thing, draw) : undefined);
      if (!form) return draw();
      forms.set(thing, form);
      if (inner?.includes(form) === false) inner.push(form);
      const name = `A${inner?.indexOf(form) ?? form.id}`;
      document.page.xobjects[name] = form;
      document.addContent(`/${name} Do`);
    },
  };
}
