/** The inks of a 1930s travel poster. */
export const NAVY = '#14284b';
export const RED = '#d2342a';
export const SUN = '#f7b928';
export const SKY = '#4aa8d8';
/** The sky's blue, deep enough for words and charts. */
export const SEA = '#1f6ba3';

export const PALETTE = { text: NAVY, soft: '#44577a', faint: '#97a5ba' };
