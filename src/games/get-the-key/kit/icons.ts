/** Outlines on a square of 24, filled by the even-odd rule. */
export const ICONS = {
  advance: 'M2 4h5.5l7 8-7 8H2l7-8zM10.5 4H16l7 8-7 8h-5.5l7-8z',
  push: 'M1.5 4h3v16h-3zM6 12l8.5-8.5V9h8v6h-8v5.5z',
  shield: 'M12 1.5l9 3.2v6.8c0 5.4-3.6 9.2-9 11-5.4-1.8-9-5.6-9-11V4.7zM12 4.3v15.4c3.9-1.6 6.4-4.4 6.4-8.2V6.6z',
  special: 'M12 1l2.8 8.2L23 12l-8.2 2.8L12 23l-2.8-8.2L1 12l8.2-2.8z',
  energy: 'M14.5 1L4 13.7h6.3L9 23 20 9.7h-6.6z',
  key: 'M6.5 6.5a5.5 5.5 0 1 0 5.2 7.3H16v3.4h2.6v-3.4H20v4.4h3v-8H11.7A5.5 5.5 0 0 0 6.5 6.5zM5.8 9.9a2.1 2.1 0 1 1 0 4.2 2.1 2.1 0 1 1 0-4.2z',
  home: 'M12 1.5L1 11.5h3.2V22h15.6V11.5H23z',
} as const;
