import type { PrintHost } from '../host.js';

/**
 * What some drawing calls write, as one piece. pdfkit hands each operator to its page's content stream, which
 * would encode and keep tens of thousands of them one by one.
 */
export function gathered({ page }: PDFKit.PDFDocument, draw: () => void): string {
  const { content } = page;
  const operators: string[] = [];
  Object.assign(page, { content: { write: (operator: string) => operators.push(operator) } });
  draw();
  page.content = content;
  return operators.join('\n');
}

/** A stream this short saves too little to be worth starting zlib for. */
const SHORT = 500;

/** Writes operators as a stream of their own. What `of` drew for an earlier file is not compressed again. */
export type Streams = (operators: string, dictionary: object, of?: object) => PDFKit.PDFKitReference;

const packed = new WeakMap<object, { readonly operators: string; readonly bytes: Uint8Array }>();

export function openStreams(document: PDFKit.PDFDocument, deflate: PrintHost['deflate']): Streams {
  return (operators, dictionary, of) => {
    if (deflate === undefined || operators.length < SHORT) {
      const stream = Object.assign(document.ref(dictionary), { compress: operators.length >= SHORT });
      // With nothing in it, it must still be a stream.
      stream.end(operators || ' ');
      return stream;
    }
    const earlier = of && packed.get(of);
    const bytes = earlier?.operators === operators ? earlier.bytes : deflate(operators);
    if (of) packed.set(of, { operators, bytes });
    const stream = document.ref({ ...dictionary, Filter: 'FlateDecode' });
    stream.end(bytes);
    return stream;
  };
}
