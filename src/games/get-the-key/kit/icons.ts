/** Outlines on a square of 24, filled by the even-odd rule. */
export const ICONS = {
  advance: 'M3 23v-5.5l9-7 9 7V23l-9-7zM3 13.5V8l9-7 9 7v5.5l-9-7z',
  push: 'M0 12l7.5-7.5V9H10v6H7.5v4.5zM24 12l-7.5-7.5V9H14v6h2.5v4.5zM11 3h2v18h-2z',
  shield: 'M12 1.5l9 3.2v6.8c0 5.4-3.6 9.2-9 11-5.4-1.8-9-5.6-9-11V4.7zM12 4.3v15.4c3.9-1.6 6.4-4.4 6.4-8.2V6.6z',
  special: 'M12 1l2.8 8.2L23 12l-8.2 2.8L12 23l-2.8-8.2L1 12l8.2-2.8z',
  energy: 'M14.5 1L4 13.7h6.3L9 23 20 9.7h-6.6z',
  key: 'M6.5 6.5a5.5 5.5 0 1 0 5.2 7.3H16v3.4h2.6v-3.4H20v4.4h3v-8H11.7A5.5 5.5 0 0 0 6.5 6.5zM5.8 9.9a2.1 2.1 0 1 1 0 4.2 2.1 2.1 0 1 1 0-4.2z',
  home: 'M12 1.5L1 11.5h3.2V22h15.6V11.5H23z',
} as const;
