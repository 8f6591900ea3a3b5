/** Sepia line on white, with four colours of the wood. Plain data, so that the web page shares it. */
export const PALETTE = {
  text: '#33261c',
  soft: '#5f4c3b',
  faint: '#b3a48f',
  sepia: '#4a3524',
  brass: '#d9a326',
  moss: '#4f7a32',
  brick: '#b0382b',
  river: '#2b6f96',
  /** For special cards. */
  plum: '#6b4a8c',
  /** Young leaves, for tints: moss goes grey when it is thinned. */
  leaf: '#8fb23a',
  bark: '#8a5f36',
  stone: '#8d8678',
  parchment: '#fbf3dc',
} as const;

export const CARD_HUES = {
  advance: PALETTE.moss,
  push: PALETTE.brick,
  shield: PALETTE.river,
  special: PALETTE.plum,
} as const;
