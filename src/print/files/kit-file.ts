/** One file of a kit, in memory. */
export interface KitFile {
  /** Inside the game's folder, with `/` between names. */
  readonly name: string;
  readonly data: Uint8Array | string;
  /** Sheets of paper. */
  readonly sheets: number;
  readonly howToPrint: string;
}
