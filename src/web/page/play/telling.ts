import { useEffect, useRef, useState } from 'preact/hooks';
import { listed } from '../../../core/words/phrases.js';
import type { Piece } from '../../../referee/panel.js';
import type { TableSnapshot, Told } from '../../protocol.js';

/** A beat stays up for long enough to watch a pawn slide, and then to read its words. */
const BEAT_MS = 700;
const CHARACTER_MS = 24;
const LONGEST_BEAT_MS = 6000;
const TICK_MS = 100;

/** Lines that are told together: one that shows something, and those after it that show nothing more. */
type Beat = readonly Told[];

export interface Telling {
  /** Undefined once the page has caught up with the game. */
  readonly beat?: Beat;
  /** Which pawns the latest lines have moved, at a table with bots. */
  readonly moved?: string;
  skip(): void;
}

function beatsOf(lines: readonly Told[]): Beat[] {
  const sight = (told?: Told): string => JSON.stringify([told?.pieces, told?.standings]);
  const beats: Told[][] = [];
  for (const [index, told] of lines.entries()) {
    const isQuiet = told.dice.length === 0 && sight(told) === sight(lines[index - 1]);
    if (isQuiet) beats.at(-1)?.push(told);
    else beats.push([told]);
  }
  return beats;
}

function pawnsMoved({ state, screen }: TableSnapshot, before: readonly Piece[]): string | undefined {
  const moves = screen.scene?.pieces.flatMap(({ id, owner, where }) => {
    const hasMoved = where !== undefined && where !== before.find((piece) => piece.id === id)?.where;
    return hasMoved ? `${state.players[owner ?? -1]?.name} to ${where}` : [];
  });
  return moves?.length ? `On a real board, move ${listed(moves)}.` : undefined;
}

/** Holds the page behind the game while bots' turns are told, a beat at a time. */
export function useTelling(table: TableSnapshot, step: string): Telling {
  const { recent, moves, isThinking, screen, state } = table;
  const [, setDrawn] = useState(0);
  const first = recent[0]?.number;
  const now = useRef({
    first,
    step,
    told: moves,
    isSkipped: false,
    before: recent[0]?.pieces,
    pieces: screen.scene?.pieces,
  });
  const place = now.current;
  if (place.first !== first) {
    const told = first === undefined ? moves : first - 1;
    // Where seats roll in any order, this device may be in the middle of its own dice.
    const isSkipped = step === place.step && screen.controls.length > 0;
    Object.assign(place, { first, told, isSkipped, before: place.pieces });
  }
  Object.assign(place, { step, pieces: screen.scene?.pieces });

  const isBots = ({ follows, seats }: Told): boolean => follows && seats.some((seat) => state.players[seat]?.bot);
  // Bots' answers in the middle of a person's turn are told at once, since the main button would come up under Skip.
  const isMidTurn = screen.actions.main !== undefined || screen.pause !== undefined;
  const isPaced = !place.isSkipped && !isMidTurn && (isThinking || recent.some(isBots));
  const waiting = isPaced ? beatsOf(recent).filter((lines) => lines.some(({ number }) => number > place.told)) : [];
  const [beat] = waiting;
  // While bots think, more may yet be added to the latest beat.
  const isHeld = waiting.length > 1 || !isThinking;
  const last = beat?.at(-1)?.number;
  useEffect(() => {
    if (beat === undefined || last === undefined || !isHeld) return;
    // Whoever entered a line knows what it said.
    const length = beat.flatMap(({ by, lines }) => (by === 'person' ? [] : lines)).join(' ').length;
    const end = Date.now() + Math.min(LONGEST_BEAT_MS, BEAT_MS + CHARACTER_MS * length);
    const timer = setInterval(() => {
      if (Date.now() < end) return;
      place.told = last;
      setDrawn((count) => count + 1);
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [last, isHeld]);

  const hasBots = state.players.some(({ bot }) => bot) && recent.some(({ follows, by }) => follows || by === 'referee');
  return {
    beat,
    moved: hasBots && !beat && place.before ? pawnsMoved(table, place.before) : undefined,
    skip() {
      place.isSkipped = true;
      setDrawn((count) => count + 1);
    },
  };
}

/** The table as it stood at the end of a beat, with nothing to tap. */
export function tableAt(table: TableSnapshot, beat: Beat): TableSnapshot {
  const { pieces = [], caption, standings = [] } = beat.at(-1) ?? {};
  const [seat, another] = beat[0]?.seats ?? [];
  const turn = (another === undefined && table.state.players[seat ?? -1]?.name) || null;
  const { scene, corrections } = table.screen;
  const places = pieces.flatMap(({ owner, where }) =>
    where ? `${table.state.players[owner ?? -1]?.name} is on ${where}.` : [],
  );
  const pawn = pieces.find(({ owner, where }) => owner === seat && where);
  return {
    ...table,
    state: { ...table.state, turn, winners: [] },
    recent: beat,
    latest: beat.flatMap(({ lines }) => lines),
    screen: {
      prompt: turn ? `${turn} plays` : 'The game goes on',
      standings,
      controls: [],
      actions: {},
      corrections,
      scene: scene && {
        ...scene,
        pieces,
        caption,
        description: places.join(' '),
        choice: undefined,
        zoom: { ...scene.zoom, ...(pawn && { x: pawn.x, y: pawn.y }) },
      },
    },
  };
}
