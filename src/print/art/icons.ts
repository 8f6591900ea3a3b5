import { PAWN_SHAPES } from './pawn-shapes.js';

export { ICON_SIZE } from './pawn-shapes.js';

/** Outlines, filled by the even-odd rule. */
export const ICONS = {
  ...PAWN_SHAPES,
  advance: 'M2 4h5.5l7 8-7 8H2l7-8zM10.5 4H16l7 8-7 8h-5.5l7-8z',
  push: 'M1.5 4h3v16h-3zM6 12l8.5-8.5V9h8v6h-8v5.5z',
  shield: 'M12 1.5l9 3.2v6.8c0 5.4-3.6 9.2-9 11-5.4-1.8-9-5.6-9-11V4.7zM12 4.3v15.4c3.9-1.6 6.4-4.4 6.4-8.2V6.6z',
  energy: 'M14.5 1L4 13.7h6.3L9 23 20 9.7h-6.6z',
  key: 'M6.5 6.5a5.5 5.5 0 1 0 5.2 7.3H16v3.4h2.6v-3.4H20v4.4h3v-8H11.7A5.5 5.5 0 0 0 6.5 6.5zM5.8 9.9a2.1 2.1 0 1 1 0 4.2 2.1 2.1 0 1 1 0-4.2z',
  home: 'M12 1.5L1 11.5h3.2V22h15.6V11.5H23z',
  flag: 'M4 1.5h2.2v21H4zM7.2 2.5H22l-4 5.25L22 13H7.2z',
  swap: 'M2 5.5h13V1.5l7 5.5-7 5.5v-4H2zM22 15.5H9v-4L2 17l7 5.5v-4h13z',
  crown: 'M1.5 6l6 5L12 3l4.5 8 6-5-2.3 11.5H3.8zM4 19h16v2.5H4z',
  target:
    'M12 1a11 11 0 1 0 0 22a11 11 0 1 0 0-22zM12 3.6a8.4 8.4 0 1 0 0 16.8a8.4 8.4 0 1 0 0-16.8zM12 6a6 6 0 1 0 0 12a6 6 0 1 0 0-12zM12 8.5a3.5 3.5 0 1 0 0 7a3.5 3.5 0 1 0 0-7z',
  chevron: 'M6 3h5.5l7.5 9-7.5 9H6l7.5-9z',
} as const;

export type IconName = keyof typeof ICONS;
