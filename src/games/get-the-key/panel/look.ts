import type { PageLook } from '../../../referee/panel.js';
import type { CardType } from '../cards.js';
import { FACES } from '../kit/faces.js';
import { ICONS } from '../kit/icons.js';

export const CARD_COLOURS: Readonly<Record<CardType, string>> = {
  advance: '#47702f',
  push: '#a8322a',
  shield: '#28668a',
  special: '#6b4a8c',
};
export const KEY_COLOUR = '#e2b13c';

export const look: PageLook = {
  palette: { ink: '#33261c', paper: '#f8f2e4', band: '#2f4a26', accent: KEY_COLOUR },
  faces: { title: FACES.logo, heading: FACES.heading },
  icons: { ...ICONS, skip: 'M5 3h5v18H5zM14 3h5v18h-5z' },
};
