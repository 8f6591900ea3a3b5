import type { JSX } from 'preact';
import { PAWNS } from '../../../core/players/pawns.js';
import type { Piece, Scene } from '../../../referee/panel.js';
import { usePage } from '../context.js';
import { Token } from '../marks.js';

function PieceMark({ piece }: { readonly piece: Piece }): JSX.Element {
  const { client, look } = usePage();
  const { owner, icon, colour, x, y, size } = piece;
  const pawn = client.snapshot?.table?.pawns[owner ?? -1];
  const path = look.icons?.[icon ?? ''];
  // As a style rather than an attribute, so that a piece slides to its new place.
  const transform = `translate(${x - size / 2}px, ${y - size / 2}px) scale(${size / 100})`;
  return (
    <g class="piece" style={{ transform }}>
      {icon === undefined && pawn !== undefined && <Token pawn={pawn} look={look} />}
      {path && (
        <path class="drawn" d={path} fill={colour ?? PAWNS[pawn ?? 0]?.colour} transform={`scale(${100 / 24})`} />
      )}
    </g>
  );
}

export function Pieces({ scene: { pieces, caption } }: { readonly scene: Scene }): JSX.Element {
  return (
    <>
      {caption && (
        <text class="caption" x={caption.x} y={caption.y - caption.size * 0.55} font-size={caption.size * 0.32}>
          {caption.label}
          <tspan x={caption.x} dy={caption.size * 0.95} font-size={caption.size}>
            {caption.value}
          </tspan>
        </text>
      )}
      {pieces.map((piece) => (
        <PieceMark key={piece.id} piece={piece} />
      ))}
    </>
  );
}
