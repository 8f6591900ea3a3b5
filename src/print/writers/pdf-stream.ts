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
