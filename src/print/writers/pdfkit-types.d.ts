// What the published types for pdfkit lack.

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

declare module 'pdfkit/output' {
  export function toBytes(document: PDFKit.PDFDocument): Promise<Uint8Array>;
}
