/** Input past one of these is refused before any work is done. */
export const LIMITS = {
  nameCharacters: 40,
  versionCharacters: 40,
  lineCharacters: 2000,
  designBytes: 1_000_000,
  cards: 1000,
  mapSide: 100,
  pdfPages: 500,
  imagePixels: 100_000_000,
  /** A workbook with its pictures, all else that it unpacks to, and the cells that its sheets span. */
  workbookBytes: 100_000_000,
  unpackedBytes: 5_000_000,
  workbookCells: 3_000_000,
  imageBytes: 20_000_000,
  fontBytes: 100_000_000,
  requestBytes: 16_000,
  saveBytes: 50_000_000,
  appBytes: 5_000_000,
  pooledSaves: 1000,
  simulatedRounds: 100_000,
  tunedCombinations: 10_000,
  simulatedGames: 100_000_000,
} as const;
