// What the published types for pdfkit and svg-to-pdfkit lack.

declare namespace PDFKit {
  interface EmbeddedFont {
    id: string;
    ref(): unknown;
    /** Adds glyphs to the embedded subset, and gives their numbers there in hex. */
    encode(text: string, features: object): [string[]];
  }

  interface PDFPage {
    resources: PDFKitReference;
  }

  interface PDFDocument {
    /** The current font. */
    _font: EmbeddedFont;
    /** The catalogue. Print preferences have no option, so they are added here. */
    _root: { data: { ViewerPreferences: { data: Record<string, unknown> } } };
  }
}

declare module 'svg-to-pdfkit' {
  interface Options {
    /** In points. */
    width: number;
    height: number;
    warningCallback?(warning: string): void;
  }
  export default function svgToPdf(
    document: PDFKit.PDFDocument,
    svg: string,
    x: number,
    y: number,
    options: Options,
  ): void;
}

declare module 'pdfkit/output' {
  export function toBytes(document: PDFKit.PDFDocument): Promise<Uint8Array>;
}
