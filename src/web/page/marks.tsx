import type { JSX } from 'preact';
import { type Face, formatDice, PIPS, type SeenDice } from '../../core/dice.js';
import { at } from '../../core/lists.js';
import { PAWNS } from '../../core/players/pawns.js';
import { usePage } from './context.js';
import type { Look } from './look.js';

/** The page's own signs, as lines in a square of 24. */
const SIGNS = {
  undo: 'M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
  redo: 'm15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3',
  menu: 'M4 6h16M4 12h16M4 18h16',
  close: 'm6 6 12 12M18 6 6 18',
  back: 'm14 5-7 7 7 7',
  closer: 'M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14m5 12 6 6M7 10h6m-3-3v6',
  farther: 'M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14m5 12 6 6M7 10h6',
  enlarge: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
  shrink: 'M9 4v5H4m16 0h-5V4m0 16v-5h5M4 15h5v5',
} as const;

export function Sign({ name }: { readonly name: keyof typeof SIGNS }): JSX.Element {
  return (
    <svg class="sign" viewBox="0 0 24 24" aria-hidden="true">
      <path d={SIGNS[name]} />
    </svg>
  );
}

/** Badges that every game has, filled like a game's own icons. */
const ICONS: Readonly<Record<string, string>> = {
  bot: 'M11 1h2v5h6a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H5a3 3 0 0 1-3-3V9a3 3 0 0 1 3-3h6zM6 10v4h4v-4zm8 0v4h4v-4zM7 17v2h10v-2z',
  phone: 'M7 1h10a2 2 0 0 1 2 2v18a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V3a2 2 0 0 1 2-2zm1 3v13h8V4z',
};

export function Icon({ name }: { readonly name: string | undefined }): JSX.Element | null {
  const path = usePage().look.icons?.[name ?? ''] ?? ICONS[name ?? ''];
  if (path === undefined) return null;
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export function Emblem({ look }: { readonly look: Look }): JSX.Element {
  return <span class="emblem">{look.emblem && <img src={look.emblem} alt="" />}</span>;
}

interface PawnProps {
  /** An index into `PAWNS`. */
  readonly pawn: number;
  readonly look: Look;
}

/** The kit's figure on a round token, in a square of 100, so that tiles and the board show the same thing. */
export function Token({ pawn, look }: PawnProps): JSX.Element {
  const figure = look.pawns?.[pawn];
  const inset = look.hasFigures ? 5 : 17;
  return (
    <g>
      <circle cx="50" cy="50" r="45.5" fill="#ffffff" stroke={at(PAWNS, pawn).colour} stroke-width="9" />
      {figure && <image href={figure} x={inset} y={inset} width={100 - 2 * inset} height={100 - 2 * inset} />}
    </g>
  );
}

export function PawnMark(props: PawnProps): JSX.Element {
  return (
    <svg class="pawn" viewBox="0 0 100 100" aria-hidden="true">
      <Token {...props} />
    </svg>
  );
}

/** The pawn of a seat at the table. */
export function SeatMark({ seat }: { readonly seat: number }): JSX.Element | null {
  const { client, look } = usePage();
  const pawn = client.snapshot?.table?.pawns[seat];
  return pawn === undefined ? null : <PawnMark pawn={pawn} look={look} />;
}

/** Each pip is a line of no length with round ends, so that a pad of thirty faces has few elements. */
export function Pips({ face }: { readonly face: Face | null }): JSX.Element {
  const pips = (face ? PIPS[face] : []).map((pip) => `M${2.5 + (pip % 3) * 2.5} ${2.5 + Math.floor(pip / 3) * 2.5}h0`);
  return (
    <svg class="pips" viewBox="0 0 10 10" aria-hidden="true">
      <path d={pips.join('')} />
    </svg>
  );
}

export function Throw({ dice }: { readonly dice: SeenDice }): JSX.Element {
  return (
    <span class="throw" role="img" aria-label={formatDice(dice)}>
      {dice.map((face, index) => (
        <Pips key={index} face={face} />
      ))}
    </span>
  );
}
