import { discs, inked, line, type Prop, WASH } from './layers.js';

const { cream, gold, rust, umber, violet, white } = WASH;

/** What the special cards are about. */
export const CHARMS = {
  key: [
    inked(gold, 'M-3-.7H8V3.2H6.6V2H5.4V3.2H4V.7H-3Z', 0.32),
    inked(gold, discs([-7.2, 0, 2], [-4.8, -2, 2], [-4.8, 2, 2]), 0.32),
    inked(cream, discs([-7.2, 0, 0.8], [-4.8, -2, 0.8], [-4.8, 2, 0.8]), 0.24),
    inked(gold, discs([-3.2, 0, 1.2]), 0.3),
  ],
  spark: [inked(gold, 'M1-4.4-3.2.7H-.7L-1.2 4.4 3.2-.9H.6Z', 0.3)],
  sleepingFox: [
    inked(rust, 'M-14-4C-17-14-8-20 1-19 9-18.4 14-13 14-6 14-2 10-1 0-1S-13-1-14-4Z', 0.45),
    line('M-9.6-8C-9-13-4-14.6-.6-13', 0.28),
    inked(umber, 'M3.4-12.6 2.6-20 8.4-15ZM10.6-15.2 16-19.6 15.8-11.8Z', 0.45),
    inked(rust, 'M1.6-8.4C2-13.6 6-15.8 9.6-15.6 14-15.4 17-12.6 17.4-8.6L10.2-3.4Z', 0.45),
    inked(white, 'M1.6-8.4Q7.4-9.4 10-5 12-9.4 17.4-8.6C16.4-5.6 13-4.4 10.2-2.8 7-4.2 3-5.4 1.6-8.4Z', 0.35),
    line('M5-10.8q1.5 1.5 3.2.4M11.2-10.5q1.7 1 3.1-.6', 0.42),
    inked(WASH.dark, discs([10.1, -3.8, 0.8])),
    inked(rust, 'M-14.6-7C-16.6 1-4 2.6 6.6-.6 3-7-5-7.4-9-5.6Q-13-4.4-14.6-7Z', 0.45),
    inked(white, 'M6.6-.6Q4.4-4.4.2-5.6L1.2-3.6-1.2-2.8.8-1.4-1 .9Q3 .5 6.6-.6Z', 0.35),
  ],
  snore: [line('M0 0h2l-2 2.4h2M3.4-4.4h2.8l-2.8 3.2h2.8M7.6-10h3.6l-3.6 4.2h3.6', 0.55)],
  leap: [inked(violet, 'M-10 0Q-1-8.4 7.4-2.8L8.4-4.6 11 .6 5.2.8 6.3-1Q-1-5.8-10 0Z', 0.3)],
} satisfies Record<string, Prop>;
