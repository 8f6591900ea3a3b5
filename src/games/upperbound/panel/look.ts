import type { PageLook } from '../../../referee/panel.js';
import { FACES } from '../kit/faces.js';
import { ICONS } from '../kit/icons.js';
import { NAVY, SUN } from '../kit/palette.js';

const DIE =
  'M6 2h12a4 4 0 0 1 4 4v12a4 4 0 0 1-4 4H6a4 4 0 0 1-4-4V6a4 4 0 0 1 4-4zM7.5 14.3a2.2 2.2 0 1 0 0 4.4a2.2 2.2 0 1 0 0-4.4zM12 9.8a2.2 2.2 0 1 0 0 4.4a2.2 2.2 0 1 0 0-4.4zM16.5 5.3a2.2 2.2 0 1 0 0 4.4a2.2 2.2 0 1 0 0-4.4z';

export const look: PageLook = {
  palette: { ink: NAVY, paper: '#eef5fa', band: NAVY, accent: SUN },
  faces: { title: FACES.logo, heading: FACES.heading },
  icons: { ...ICONS, dice: DIE },
};
