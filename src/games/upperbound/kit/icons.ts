/** Outlines on a square of 24, filled by the even-odd rule. */
export const ICONS = {
  flag: 'M4 1.5h2.2v21H4zM7.2 2.5H22l-4 5.25L22 13H7.2z',
  swap: 'M2 5.5h13V1.5l7 5.5-7 5.5v-4H2zM22 15.5H9v-4L2 17l7 5.5v-4h13z',
  crown: 'M1.5 6l6 5L12 3l4.5 8 6-5-2.3 11.5H3.8zM4 19h16v2.5H4z',
  target:
    'M12 1a11 11 0 1 0 0 22a11 11 0 1 0 0-22zM12 3.6a8.4 8.4 0 1 0 0 16.8a8.4 8.4 0 1 0 0-16.8zM12 6a6 6 0 1 0 0 12a6 6 0 1 0 0-12zM12 8.5a3.5 3.5 0 1 0 0 7a3.5 3.5 0 1 0 0-7z',
  chevron: 'M6 3h5.5l7.5 9-7.5 9H6l7.5-9z',
} as const;
