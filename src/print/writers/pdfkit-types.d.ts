// What the published types for pdfkit and svg-to-pdfkit lack.

declare namespace PDFKit {
  interface PDFDocument {
    /** The catalogue. Print preferences have no option, so they are added here. */
    _root: { data: { ViewerPreferences: { data: Record<string, unknown> } } };
  }
}

declare module 'svg-to-pdfkit' {
  interface Options {
    assumePt?: boolean;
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
