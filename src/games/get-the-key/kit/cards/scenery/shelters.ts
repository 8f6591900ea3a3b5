import { billows, discs, flat, inked, line, type Prop, WASH } from './layers.js';

const { bark, cream, fawn, gold, leaf, lime, moss, red, river, slate, stone, straw, umber, white } = WASH;
const BOLD = 0.4;
/** The light in every dry place. */
const GLOW = '#fdf0c2';

/** Path data for a wall with battlements, whose foot is at 0. */
function battlements(left: number, top: number, teeth: number, tooth: number): string {
  return `M${left} 0V${top}${`h${tooth}v${tooth * 0.9}h${tooth * 0.7}v${-tooth * 0.9}`.repeat(teeth - 1)}h${tooth}V0Z`;
}

function arches(width: number, height: number, ...feet: readonly string[]): string {
  const half = width / 2;
  return feet
    .map((foot) => `M${foot}m${-half} 0v${half - height}a${half} ${half} 0 0 1 ${width} 0v${height - half}Z`)
    .join('');
}

function stones(...places: readonly string[]): string {
  return places.map((place) => `M${place}h3.2m-1.1 0v1.3m-1.1 0h3.2`).join('');
}

/** What keeps the rain off, from a leaf to a castle. */
export const SHELTERS = {
  dockLeaf: [
    flat(GLOW, 'M-9-16H12Q16-8 13-1 2 2.4-10 0-13-8-9-16Z'),
    inked(moss, 'M-12 0C-14-8-13-15-8-19l.8.8C-11.6-14-12-8-10.4 0Z', 0.32),
    inked(leaf, 'M-9-17.4C-8-27 9-28 17-13.6 12-16 9-13 5-15 1-13-5-13.4-9-17.4Z', BOLD),
    flat(lime, 'M-8.4-18C-6-26.4 8.4-26.6 16-14.6 9-21 0-22-8.4-18Z'),
    line(
      'M-9-17.6C0-22 9-21 16.4-14.2M-4-19.5-1-23.2M1.6-20.2 5.6-22.6M7-19.2l4-.6M-4-19.5l2.4 4M1.6-20.2l3 3.8M7-19.2l2.4 3.4',
      0.24,
    ),
  ],
  greatToadstool: [
    flat(GLOW, 'M-13-18H13Q18-9 14-1 0 2.4-14-1-18-9-13-18Z'),
    inked(straw, 'M-16-19C-10-14.4 10-14.4 16-19Z', BOLD),
    inked(cream, 'M-6-18C-5.4-12-8.4-6-8.4-1Q-5 1-1.6-1C-2.4-6-1-12-1.6-18Z', BOLD),
    inked(red, 'M-16-19C-16-35 14-35 16-19 8-17-8-17-16-19Z', BOLD),
    inked(white, discs([-10, -22, 1.7], [-5, -27, 2], [0, -21.4, 1.8], [3.6, -27.4, 1.5], [9.4, -22.4, 1.9]), 0.18),
    line('M-6.6-11.6q2.4 1.4 5 0M-6-2.4l.4-4', 0.24),
  ],
  crown: [
    inked(bark, 'M-4.6 0Q-3.4-16-5-32H4.6Q3.4-16 5 0Z', BOLD),
    inked(
      leaf,
      billows('-27 -32, -25 -37.4, -18 -40, -10 -41, -2 -41, 6 -39, 10 -34, 7 -28.6, -1 -28, -8 -30, -15 -31, -21 -31'),
      BOLD,
    ),
    flat(lime, billows('-22 -35, -17 -38, -10 -38.6, -7 -36, -14 -34.6')),
    line('M-1-6v-6M1.6-15v-6M-4-32q1.6 1.2 3.2-.2M2-35q1.6 1.2 3.2-.2', 0.24),
  ],
  hollowLog: [
    inked(bark, 'M-17-17 -10-17.6-11.6-22.4-8-23.4-5-18.2 8-19.6V0H-17C-22-2-22-15-17-17Z', BOLD),
    inked(straw, 'M8-19.6a9.4 9.8 0 0 1 0 19.6 9.4 9.8 0 0 1 0-19.6Z', BOLD),
    inked(umber, 'M8-17.4a7.4 7.8 0 0 1 0 15.6 7.4 7.8 0 0 1 0-15.6Z'),
    line('M-17-12.6h8M-13-8.4h9M-17.4-4.4h6M-8-3.6h6M-6-13.4h4', 0.24),
    inked(leaf, 'M-5-18.2C-4-21 0-21.4 1-20.2 3-22 7-21.4 8-19.6 5-19 4-17 2-17.4 0-15.4-3-16-5-18.2Z'),
  ],
  burrow: [
    inked(leaf, 'M-23 0C-19-12-12-25 0-25S19-12 23 0Q0 1.6-23 0Z', BOLD),
    inked(fawn, 'M-15 .5C-15-13-9-20 0-20S15-13 15 .5Q0 1.2-15 .5Z'),
    inked(umber, 'M-10.4.7C-10.4-10-7-16.4 0-16.4S10.4-10 10.4.7Z', BOLD),
    inked(
      lime,
      'M-15.6-13C-12-21-6-25 0-25S12-21 15.6-13Q12-12.6 11-16 7-15.4 5.6-18.6 2.4-16.8 0-19.2-2.6-16.8-5.6-18.6-7-15.4-11-16-12-12.6-15.6-13Z',
    ),
    inked(stone, discs([-12.6, -3, 0.9], [-12, -8, 0.7], [12.6, -5, 0.9], [11.8, -9.6, 0.6]), 0.18),
  ],
  hollowOak: [
    inked(
      leaf,
      billows('-13 -25, -17 -29.6, -14.6 -35.6, -8 -39, 0 -40, 8 -39, 14.6 -35.6, 17.6 -29.6, 13 -24.6, 0 -25'),
      BOLD,
    ),
    flat(lime, billows('-12 -31.6, -9 -35.6, -2 -37.6, 5 -36.6, 2 -33.4, -5 -32')),
    inked(
      bark,
      'M-14 0C-8-2-7.4-8-7.4-15-7.4-22-9-25-13-29l1.6-1.2Q-7-26.6-4.4-26.4L-1-32l2 .4L1.6-26.4Q7-26.4 11-31l1.6 1.2C9-25 7.4-22 7.4-15 7.4-8 8-2 14 0L7-.4 4 1 0-.6-5 1-7.4-.4Z',
      BOLD,
    ),
    inked(GLOW, 'M0-23.4C6.6-22 7-7.4 0-7-7-7.4-6.6-22 0-23.4Z', BOLD),
    line('M-6-2.4q1.2-2 1.2-4M5.6-2.4Q4.6-4 4.6-6M0-2.4V-5M8-34q1.6 1 3-.4M12.6-27.6q1.4.6 2.4-.6', 0.24),
  ],
  dolmen: [
    flat(GLOW, 'M-11-21H12V0H-11Z'),
    inked(stone, 'M-17 0-15.6-14-14-22H-8.4L-8-9-8.8.4ZM9.4.4 8.8-12 9.6-23H15L17-12 17.6 0Z', BOLD),
    flat(slate, 'M-10.4-21.6H-8.6L-8.2-9-9 .2-11.4.1-10-10ZM13.4-22H15L16.8-12 17.4-.2 14.4-.1 14.8-12Z'),
    inked(stone, 'M-19.4-21-17-27-4-30.4 11-30 19.6-26 20.4-22.4 6-20.6-8-19.8Z', BOLD),
    inked(leaf, 'M-17-27-4-30.4 4-30.2C3-27.4 0-27-2-27.8-4-25-8-25.4-9-26.4-11-24-15-24.6-17-27Z'),
    line('M9-27l2 2.4-.8 2M-14.4-9l1.6-3M12-5l-.6-4M-5-22.6h5', 0.24),
  ],
  tower: [
    line('M0-32v-8', BOLD),
    inked(river, 'M0-40q3-1 4.4.4t4 .4l-2 1.6 2 1.8q-2.6.8-4.2-.4T0-36.4Z'),
    inked(stone, 'M-8.6 0-6.4-26H6.4L8.6 0Q0 1.2-8.6 0Z', BOLD),
    flat(slate, 'M3.6-25.8H6.2L8.4-.2 5 .2Z'),
    inked(stone, 'M-6.4-25-8.6-27.6V-33.4h2.8v2h2v-2h2.8v2h2v-2h2.8v2h2v-2h2.8V-27.6L6.4-25Z', BOLD),
    inked(bark, arches(5.6, 8, '0 .5'), BOLD),
    inked(gold, arches(2.6, 4.6, '0 -16.6')),
    line(`${stones('-5.6 -13.4', '1 -12', '-5 -23.4', '-7.4 -5')}M0 .5v-8M-8.6-27.6H8.6`, 0.2),
    inked(leaf, billows('5 0, 4.6 -3.6, 6.4 -6, 6.4 -9.6, 8.6 -7, 9.6 -3.6, 10.4 0'), 0.2),
  ],
  castle: [
    line('M0-35v-6', 0.32),
    inked(red, 'M0-41q2.4-.8 3.4.3t3 .3l-1.4 1.2 1.4 1.4q-2 .6-3.2-.3T0-38.2Z'),
    inked(stone, 'M-5.4 0V-27H5.4V0Z', BOLD),
    inked(river, 'M-6.8-26.6Q-2-31 0-36.4 2-31 6.8-26.6Z', BOLD),
    inked(stone, battlements(-12.9, -16, 8, 2), BOLD),
    inked(stone, 'M-20 0-19.4-17H-12.6L-12 0ZM12 0 12.6-20H19.4L20 0Z', BOLD),
    flat(slate, 'M-14.6-16.8H-12.8L-12.2-.2H-14.4ZM17.4-19.8H19.2L19.8-.2H17.6ZM3-26.4H5.2V-16.2H3Z'),
    inked(river, 'M-20.8-16.6Q-17.4-20-16-24.4-14.6-20-11.2-16.6ZM11.2-19.6Q14.6-23 16-27.4 17.4-23 20.8-19.6Z', BOLD),
    inked(slate, arches(10, 11.6, '0 0')),
    inked(bark, arches(7.4, 10.2, '0 0'), BOLD),
    inked(gold, arches(1.9, 3.6, '-16.4 -9.6', '15.6 -12.6', '-2.2 -20', '1.4 -20')),
    line(
      `${stones('-11 -11', '6.4 -10.4', '-10.4 -4.6', '6.8 -4.4', '-18.8 -5', '13.4 -7')}M0 0v-10.2M-3.7-3h7.4M-3.7-6.4h7.4`,
      0.2,
    ),
  ],
  standingStone: [
    inked(stone, 'M-8 0-7-18-4-29 2-31 6.4-24 8.4 0Q0 1.2-8 0Z', BOLD),
    flat(slate, 'M2.2-30.4 6.2-24 8.2-.2 4.6.2 4.2-21Z'),
    line('M-.8-18.4a1 1 0 1 1 1 1 2 2 0 0 1-2.6-2.6 3.2 3.2 0 0 1 6 1.4M-4.4-10l2-2 2 2 2-2', 0.5, WASH.violet),
  ],
} satisfies Record<string, Prop>;
