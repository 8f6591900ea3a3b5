import type { JSX } from 'preact';
import { type Face, PIPS } from '../../core/dice.js';
import { at } from '../../core/lists.js';
import { assignPawns, type Pawn } from '../../core/pawns.js';
import { ICONS, type IconName } from '../../print/art/icons.js';

export function pawnOf(listed: readonly string[], name: string): Pawn {
  return at(assignPawns(listed), listed.indexOf(name));
}

export function Icon({ name }: { readonly name: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name as IconName]} fill-rule="evenodd" />
    </svg>
  );
}

export function PawnMark({ pawn }: { readonly pawn: Pawn }): JSX.Element {
  return (
    <svg class="pawn" viewBox="-1 -1 26 26" aria-hidden="true">
      <path d={ICONS[pawn.shape]} fill={pawn.colour} />
    </svg>
  );
}

export function Pips({ face }: { readonly face: Face }): JSX.Element {
  return (
    <svg class="pips" viewBox="0 0 10 10" aria-hidden="true">
      {PIPS[face].map((pip) => (
        <circle key={pip} cx={2.5 + (pip % 3) * 2.5} cy={2.5 + Math.floor(pip / 3) * 2.5} r="0.95" />
      ))}
    </svg>
  );
}
