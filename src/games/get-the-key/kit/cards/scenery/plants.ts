import { billows, discs, flat, inked, line, type Prop, WASH } from './layers.js';

const { bark, cream, fawn, gold, leaf, lime, moss, pine, red, rose, rust, slate, stone, straw, umber, violet, white } =
  WASH;

function tree(crown: string, light: string): Prop {
  return [
    inked(crown, billows('-6 -9, -8.4 -13, -7 -18, -3 -22, 2.6 -22.4, 7 -18.6, 8.6 -13.4, 6 -9, 0 -8.6')),
    flat(light, billows('-5.4 -15, -4.6 -18.6, -1 -20.6, 3 -19.6, 2 -16.6, -1.6 -15.6')),
    inked(bark, 'M-2.2 0C-1-2-.9-6-1-9.4L-3.8-13l.7-.5L0-10.8l2.6-3.8.8.5L1.1-9.4C1-6 1-2 2.4 0Z'),
    line('M3.6-16q1.2.9 2.4-.2M-6.4-12q.9 1 2.1.4M4-11.4q1.1.6 2-.4M.1-2v-3', 0.18),
  ];
}

function bush(crown: string, berry: string): Prop {
  return [
    inked(crown, 'M-5 0C-7.4-1-6.4-4.4-4-3.8-4-7 0-7.6 1-5.2 3-6.8 5.4-5 4.6-3 7-3 7-.4 5.4 0Z'),
    inked(berry, discs([-3.4, -1.8, 0.5], [-1.4, -4, 0.5], [0.6, -2, 0.5], [3.2, -3.4, 0.5]), 0.14),
  ];
}

function oakLeaf(colour: string): Prop {
  return [
    inked(
      colour,
      'M0-.6C-1.6-.8-2-2-1-2.2-2.6-2.8-2.2-4.2-1-3.9-1.8-5-.8-6.2 0-6.2S1.8-5 1-3.9C2.2-4.2 2.6-2.8 1-2.2 2-2 1.6-.8 0-.6Z',
      0.2,
    ),
    line('M0 .4v-5.4', 0.18),
  ];
}

const FROND = [1, 2, 3, 4, 5, 6]
  .map((step) => {
    const [x, y, reach] = [(step * step) / 14, -step * 1.35, 2.9 - step * 0.33];
    return `M${x} ${y}q${-reach / 2} .3 ${-reach} -1.3q${reach * 0.7} -.1 ${reach} 1.3q${reach / 2} -1 ${reach} -.1q${-reach / 2} .8 ${-reach} .1Z`;
  })
  .join('');

/** What grows or lies on the ground. A tree is 24 tall. */
export const PLANTS = {
  tree: tree(leaf, lime),
  autumnTree: tree('#f3b868', straw),
  pine: [
    inked(bark, 'M-.9 0v-4h1.8v4Z'),
    inked(
      pine,
      'M0-24Q1.4-20 3.6-17.6L2-17.8Q3.4-14.4 5.4-12.4L3.2-12.6Q4.6-9.6 6.6-7.8L4.2-7.8Q5.6-5 7.6-3.4 0-1.6-7.6-3.4-5.6-5-4.2-7.8H-6.6Q-4.6-9.6-3.2-12.6L-5.4-12.4Q-3.4-14.4-2-17.8L-3.6-17.6Q-1.4-20 0-24Z',
    ),
    line('M-2-17.8q1.4.6 2.4.2M-3.2-12.6q2 .9 4 .4M-4.2-7.8q2.6 1 5.4.5', 0.18),
  ],
  bush: bush(leaf, red),
  autumnBush: bush('#e6c777', red),
  fern: [inked(moss, FROND, 0.15), line('M0 0Q.2-6 3.4-9.4', 0.22)],
  tuft: [inked(leaf, 'M-1.4 0Q-1.6-1.8-2.8-3-1-2.4-.5-.9-.7-3 .3-4.6.5-2.6.7-1 1.4-2.6 2.8-3.1 1.6-1.6 1.4 0', 0.18)],
  blades: [line('M-.5 0l-.6-1.2M0 0v-1.7M.5 0l.7-1.1', 0.18, umber)],
  daisy: [
    line('M0 0Q-.6-3 0-6.4', 0.24),
    inked(leaf, 'M-.2-1.4Q.6-3.6 2.4-3.4 1.8-1.4-.2-1.4Z', 0.16),
    inked(white, billows('0 -8.6, 1.3 -8, 1.6 -6.6, .7 -5.5, -.7 -5.5, -1.6 -6.6, -1.3 -8'), 0.16),
    inked(gold, discs([0, -7, 0.75]), 0.16),
  ],
  bluebell: [
    inked(leaf, 'M0 0Q-2.4-2-2.4-5.4-.6-3.4 0 0Z', 0.16),
    line('M0 0C-.4-5 0-10 3.4-8.8', 0.24),
    inked(
      violet,
      ['3.4 -8.8', '1.2 -7.6', '.9 -5']
        .map((top) => `M${top}c1 0 .6 1.4 1.2 2l-.8-.2-.4.4-.4-.4-.8.2c.6-.6.2-2 1.2-2Z`)
        .join(''),
      0.15,
    ),
  ],
  toadstool: [
    inked(cream, 'M-.8-3C-.7-2-1.1-1-1.1-.3Q0 .3 1.1-.3C1.1-1 .7-2 .8-3Z', 0.2),
    inked(red, 'M-3-3C-3-6.8 3-6.8 3-3Q0-2.2-3-3Z', 0.2),
    flat(white, discs([-1.5, -3.8, 0.45], [0.1, -4.9, 0.5], [1.6, -3.7, 0.42])),
  ],
  reeds: [
    inked(leaf, 'M-1 0Q-1.4-6-4.4-9.6-1-7.4 0 0ZM.4 0Q1.4-6 4.6-8.4 2.2-5 1.4 0Z', 0.18),
    line('M-.2 0Q-.4-8-1.2-15.4M.5 0Q.8-6 2-13', 0.24),
    inked(umber, 'M-1.7-13.4q.5-1.1 1.2-.1l.3 3.2q-.5 1-1.2.1ZM1.1-11.2q.8-.9 1.2.2l-.4 2.8q-.7.9-1.2-.2Z', 0.18),
  ],
  lily: [
    inked(leaf, 'M0 0 3 .9C-1 2-5 .9-4 -.3S5-1.6 4.2.2Z', 0.18),
    inked(rose, 'M-1-.4Q-3-.6-3.2-2.2L-1.8-1.8Q-1.8-3-1-3.6-.2-3-.2-1.8L1.2-2.2Q1-.6-1-.4Z', 0.16),
  ],
  rock: [
    inked(stone, 'M-4.4 0-3.6-2.8-1-4.6 2.2-4 4-1.8 4.4 0Q0 .5-4.4 0Z'),
    flat(slate, 'M2.1-3.8 3.850-1.750 4.2-.1 .6.1 1.6-1.8Z'),
    line('M-2.6-1.4l.8-1.2', 0.16),
  ],
  log: [
    inked(bark, 'M-7-4.4H6a1.5 2.2 0 0 1 0 4.4H-7a1.5 2.2 0 0 1 0-4.4Z'),
    inked(straw, 'M6-4.4a1.5 2.2 0 0 1 0 4.4 1.5 2.2 0 0 1 0-4.4Z'),
    line('M6-3.2a.6 1 0 1 1-.4.3M-6-3h5M-3-1.4h5.4M1-3.2h2', 0.16),
  ],
  bough: [
    inked(bark, 'M0-1.8C8-1.6 14 .2 21-.9L27-4l.4.6L23-.4 34-.8v.7C24 1.8 12 2.2 0 2Z'),
    line('M3-.2h6M12 .6h5', 0.16),
  ],
  greenLeaf: oakLeaf(leaf),
  goldLeaf: oakLeaf(gold),
  redLeaf: oakLeaf(rust),
  acorn: [
    inked(fawn, 'M-2.2-4.4C-2.6-1.6-1-.6 0 0 1-.6 2.6-1.6 2.2-4.4Z', 0.2),
    inked(umber, 'M-2.7-4.2C-3-6.4-1-6.8-.3-6.8L0-8l.7.2-.3 1C1-6.8 3-6.4 2.7-4.2Q0-3.6-2.7-4.2Z', 0.2),
    line('M-1.3-3.2q0 1 .6 1.7M-1.8-5.2l.5.4.6-.4.6.4.6-.4.6.4.6-.4', 0.22, cream),
  ],
} satisfies Record<string, Prop>;
