import { createHash } from 'node:crypto';
import jsQR from 'jsqr';
import { getDocument, OPS, Util } from 'pdfjs-dist/legacy/build/pdf.mjs';

const MM = 25.4 / 72;

/** Every painted path's box on the page, in mm from the top left. */
async function readShapes(page, toPage) {
  const { fnArray, argsArray } = await page.getOperatorList();
  const stack = [];
  let matrix = toPage;
  const shapes = [];
  for (const [index, operator] of fnArray.entries()) {
    const args = argsArray[index];
    if (operator === OPS.save || operator === OPS.paintFormXObjectBegin) stack.push(matrix);
    if (operator === OPS.restore || operator === OPS.paintFormXObjectEnd) matrix = stack.pop();
    if (operator === OPS.transform) matrix = Util.transform(matrix, args);
    if (operator !== OPS.constructPath || args[0] === OPS.endPath || !args[2]) continue;
    const [left, top, right, bottom] = args[2];
    const [a, b, c, d, e, f] = matrix;
    const xs = [a * left + c * top + e, a * right + c * bottom + e];
    const ys = [b * left + d * top + f, b * right + d * bottom + f];
    shapes.push({
      x: (xs[0] + xs[1]) / 2,
      y: (ys[0] + ys[1]) / 2,
      width: Math.abs(xs[1] - xs[0]),
      height: Math.abs(ys[1] - ys[0]),
    });
  }
  return shapes;
}

/** The colours that a page sets for `fill`, text included, or for `stroke`. */
async function readColours(page, kind) {
  const { fnArray, argsArray } = await page.getOperatorList();
  const setter = kind === 'fill' ? OPS.setFillRGBColor : OPS.setStrokeRGBColor;
  return argsArray.filter((_, index) => fnArray[index] === setter).map(([colour]) => colour);
}

async function readPage(document, number) {
  const page = await document.getPage(number);
  const { width, height, transform } = page.getViewport({ scale: MM });
  const { items } = await page.getTextContent();
  const texts = items
    .filter((item) => item.str.trim() !== '')
    .map((item) => {
      const [a, b, , , x, y] = Util.transform(transform, item.transform);
      const turn = (Math.round((Math.atan2(b, a) * 180) / Math.PI) + 360) % 360;
      return { text: item.str.trim(), x, y, turn, width: item.width * MM, points: Math.hypot(a, b) / MM };
    });

  /** RGBA pixels, at so many to the millimetre. */
  async function pixels(perMm) {
    const viewport = page.getViewport({ scale: MM * perMm });
    const { canvas, context } = document.canvasFactory.create(Math.floor(viewport.width), Math.floor(viewport.height));
    await page.render({ canvas, viewport }).promise;
    return context.getImageData(0, 0, canvas.width, canvas.height);
  }

  const text = items
    .map((item) => item.str + (item.hasEOL ? ' ' : ''))
    .join('')
    .replace(/\s+/g, ' ');
  return {
    width,
    height,
    texts,
    text,
    pixels,
    shapes: () => readShapes(page, transform),
    colours: (kind) => readColours(page, kind),
    structure: () => page.getStructTree(),
  };
}

/** Reads a PDF with pdf.js, which shares no code with the writer. Lengths are in mm. */
export async function readPdf(bytes) {
  const document = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise;
  const pages = [];
  for (let number = 1; number <= document.numPages; number++) pages.push(await readPage(document, number));
  return { document, pages, text: pages.map((page) => page.text).join(' ') };
}

/** What a rendered page puts on paper: how near the edge it comes, and how much. */
export async function inkOn(page, perMm = 4) {
  const { data, width, height } = await page.pixels(perMm);
  let [nearest, ink] = [Number.POSITIVE_INFINITY, 0];
  for (let index = 0; index < data.length; index += 4) {
    const [red, green, blue] = [data[index], data[index + 1], data[index + 2]];
    if (red + green + blue === 765) continue;
    const [x, y] = [(index / 4) % width, Math.floor(index / 4 / width)];
    // Measured to the pixel's far side, since ink may cover only a part of it.
    nearest = Math.min(nearest, (x + 1) / perMm, (y + 1) / perMm, page.width - x / perMm, page.height - y / perMm);
    ink += 1 - (red + green + blue) / 765;
  }
  return { nearestEdge: nearest, coverage: ink / (width * height) };
}

/** What the QR code in a page's top third says, seen at about 150 dpi. */
export async function codeOn(page) {
  const { data, width, height } = await page.pixels(6);
  const rows = Math.floor(height / 3);
  return jsQR(data.subarray(0, 4 * width * rows), width, rows, { inversionAttempts: 'dontInvert' })?.data;
}

/** Each page's size, words and pixels, for telling whether two PDFs print alike. */
export async function looksOf(bytes) {
  const looks = [];
  for (const { width, height, text, pixels } of (await readPdf(bytes)).pages) {
    const picture = createHash('md5').update((await pixels(2)).data);
    looks.push({ width, height, text, picture: picture.digest('hex') });
  }
  return looks;
}
