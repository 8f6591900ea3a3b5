import { createHash } from 'node:crypto';
import { inflateSync } from 'node:zlib';
import { PDFiumLibrary } from '@hyzyla/pdfium';
import jsQR from 'jsqr';
import { getDocument, OPS, Util } from './pdf-js.js';

const MM = 25.4 / 72;
const pdfium = await PDFiumLibrary.init();

/** RGBA pixels from PDFium, which is Chrome's renderer and several times as quick as that of pdf.js. */
async function render(bytes, number, size) {
  const document = await pdfium.loadDocument(bytes);
  try {
    return await document.getPage(number - 1).render({ ...size, scale: 1, render: 'bitmap' });
  } finally {
    document.destroy();
  }
}

/** The outermost pixels that aren't white, the mean darkness of them all, and the share that are white. */
function inkIn({ data, width, height }) {
  let [left, top, right, bottom, ink, inked] = [width, height, -1, -1, 0, 0];
  for (let y = 0, index = 0; y < height; y++) {
    for (let x = 0; x < width; x++, index += 4) {
      const dark = 765 - data[index] - data[index + 1] - data[index + 2];
      if (dark === 0) continue;
      ink += dark;
      inked++;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  return { left, top, right, bottom, coverage: ink / (765 * width * height), blank: 1 - inked / (width * height) };
}

/** Every painted path's box on the page, in mm from the top left. */
function shapesIn({ fnArray, argsArray }, toPage) {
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

/** The colours that a page's text is shown in. Each label sets its own. */
function textColoursIn({ fnArray, argsArray }) {
  const fillAt = (index) => argsArray[fnArray.lastIndexOf(OPS.setFillRGBColor, index)][0];
  return [...new Set(fnArray.flatMap((operator, index) => (operator === OPS.showText ? fillAt(index) : [])))];
}

async function readPage(bytes, document, number) {
  const page = await document.getPage(number);
  const { width, height, transform } = page.getViewport({ scale: MM });
  const { items } = await page.getTextContent();
  const texts = items
    .filter((item) => item.str.trim() !== '')
    .map((item) => {
      const [a, b, , , x, y] = Util.transform(transform, item.transform);
      const turn = (Math.round((Math.atan2(b, a) * 180) / Math.PI) + 360) % 360;
      const [length, size] = [item.width * MM, Math.hypot(a, b)];
      const middle = { x: x + (a / size) * (length / 2), y: y + (b / size) * (length / 2) };
      return { text: item.str.trim(), x, y, middle, turn, width: length, points: size / MM, font: item.fontName };
    });

  /** Mean darkness, where solid black is 1. It is drawn by pdf.js, because PDFium thickens thin lines and type. */
  async function darkness(perMm) {
    const viewport = page.getViewport({ scale: MM * perMm });
    const { canvas, context } = document.canvasFactory.create(Math.floor(viewport.width), Math.floor(viewport.height));
    await page.render({ canvas, viewport }).promise;
    return inkIn(context.getImageData(0, 0, canvas.width, canvas.height)).coverage;
  }

  let read;
  const operators = () => {
    read ??= page.getOperatorList();
    return read;
  };

  const text = items
    .map((item) => item.str + (item.hasEOL ? ' ' : ''))
    .join('')
    .replace(/\s+/g, ' ');
  return {
    width,
    height,
    texts,
    text,
    /** RGBA, at so many to the millimetre. */
    pixels: (perMm) => render(bytes, number, { width: Math.round(width * perMm), height: Math.round(height * perMm) }),
    darkness,
    shapes: async () => shapesIn(await operators(), transform),
    textColours: async () => textColoursIn(await operators()),
    structure: () => page.getStructTree(),
  };
}

/** Reads a PDF with pdf.js, which shares no code with the writer. Lengths are in mm. */
export async function readPdf(bytes) {
  const document = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise;
  const pages = [];
  for (let number = 1; number <= document.numPages; number++) pages.push(await readPage(bytes, document, number));
  return { document, pages, text: pages.map((page) => page.text).join(' ') };
}

/** What a rendered page puts on paper: how near the edge it comes, about how much, and the share left blank. */
export async function inkOn(page, perMm = 4) {
  const image = await page.pixels(perMm);
  const { left, top, right, bottom, coverage, blank } = inkIn(image);
  // Measured to the pixel's far side, since ink may cover only a part of it.
  const across = (Math.min(left + 1, image.width - right) * page.width) / image.width;
  const down = (Math.min(top + 1, image.height - bottom) * page.height) / image.height;
  return { nearestEdge: Math.min(across, down), coverage, blank };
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

/** Each colour that any stream of a PDF sets, as red, green and blue. pdf.js would read a form again at every use. */
export function coloursSet(bytes) {
  const streams = [...bytes.toString('latin1').matchAll(/obj\n(<<(?:(?!endobj).)*?>>)\nstream\n(.*?)\nendstream/gs)];
  const text = streams.map(([, dictionary, data]) =>
    dictionary.includes('FlateDecode') ? inflateSync(Buffer.from(data, 'latin1')).toString('latin1') : data,
  );
  const set = text.join('\n').matchAll(/([\d.]+ [\d.]+ [\d.]+) (?:scn|SCN|rg|RG)\s/g);
  return [...new Set([...set].map(([, colour]) => colour))].map((colour) => colour.split(' ').map(Number));
}
