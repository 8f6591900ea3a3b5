const ENDINGS = {
  design: /\.(ya?ml|json)$/i,
  deck: /\.(csv|tsv|xls[xm]?|ods)$/i,
  picture: /\.(png|jpe?g|webp|avif|gif|svg|heic|tiff?|bmp)$/i,
  template: /\.hbs$/i,
  font: /\.([ot]tf|ttc|woff2?)$/i,
} as const;

type Kind = keyof typeof ENDINGS;

/** What part of a design a file's name says that it is. */
export function kindOf(path: string): Kind | undefined {
  return (Object.keys(ENDINGS) as Kind[]).find((kind) => ENDINGS[kind].test(path));
}

export function mayBeDesign(path: string): boolean {
  return kindOf(path) === 'design' && !/\.schema\.json$/i.test(path);
}
