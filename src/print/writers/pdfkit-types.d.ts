// What the published types for pdfkit and svg-to-pdfkit lack.

declare namespace PDFKit {
  /** Glyph ids in hex, and their positions in thousandths of an em. */
  type EncodedText = [string[], { xAdvance: number; advanceWidth: number; xOffset: number; yOffset: number }[]];

  interface PDFPage {
    resources: PDFKitReference;
  }

  interface PDFDocument {
    /** The current font. Encoding text adds its glyphs to the embedded subset. */
    _font: { id: string; ref(): unknown; encode(text: string, features: object): EncodedText };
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
