// What the published types for pdfkit lack.

declare namespace PDFKit {
  interface EmbeddedFont {
    id: string;
    ref(): unknown;
    /** From the font's units to PDF's. */
    scale: number;
    subset: { includeGlyph(id: number): number };
    /** By a glyph's number in the subset, as is `unicode`. */
    widths: number[];
    unicode: (readonly number[])[];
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

declare module 'pdfkit/output' {
  export function toBytes(document: PDFKit.PDFDocument): Promise<Uint8Array>;
}
