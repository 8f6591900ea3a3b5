import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { PrintWorker } from '../../print/print-worker.js';
import type { CardOrder, DrawnCard } from '../../print/worker/card.js';
import { atItsField } from '../words.js';

/** Its own, so that a card waits for no reading of the design, and all that it has drawn is freed with it. */
const worker = new PrintWorker();
/** Long enough to print or play a little, and come back to a worker that is still warm. */
const IDLE_MS = 120_000;
let idle: ReturnType<typeof setTimeout> | undefined;

/** Starts the worker as the screen opens, ahead of the first card, and ends it a while after the screen has closed. */
export function useCardWorker(): void {
  useEffect(() => {
    clearTimeout(idle);
    worker.wake();
    return () => {
      idle = setTimeout(() => worker.stop(), IDLE_MS);
    };
  }, []);
}

export interface Wanted {
  readonly row: number;
  /** The same for two orders that give the same card. */
  readonly key: string;
  readonly order: CardOrder;
}

interface Shown extends Pick<Wanted, 'row' | 'key'> {
  readonly card?: DrawnCard;
  readonly address?: string;
  readonly notes: readonly string[];
}

async function draw({ row, key, order }: Wanted): Promise<Shown> {
  try {
    const card = await worker.run('card', order);
    return { row, key, card, address: URL.createObjectURL(card.picture), notes: card.notes };
  } catch (error) {
    return { row, key, notes: [(error as Error).message] };
  }
}

/** One card is drawn at a time, and the next is the latest that was asked for. */
function useDrawn(wanted: Wanted | undefined): Shown | undefined {
  const [shown, setShown] = useState<Shown>();
  const isDrawing = useRef(false);
  useLayoutEffect(() => {
    if (wanted === undefined || wanted.key === shown?.key || isDrawing.current) return;
    isDrawing.current = true;
    void draw(wanted).then((drawn) => {
      isDrawing.current = false;
      setShown(drawn);
    });
  }, [wanted?.key, shown]);
  useEffect(() => () => URL.revokeObjectURL(shown?.address ?? ''), [shown]);
  return shown;
}

interface Props {
  readonly row: number;
  /** Undefined for a row that is no card as it stands. */
  readonly wanted?: Wanted;
  /** What to say in place of a card. */
  readonly excuse: string;
}

/** The card as it will print. While its row has a mistake, it stays as it last was. */
export function Preview({ row, wanted, excuse }: Props): JSX.Element {
  const drawn = useDrawn(wanted);
  const shown = wanted || drawn?.row === row ? drawn : undefined;
  const { card, address, notes = [] } = shown ?? {};
  return (
    <>
      <div class="card-shown" aria-busy={wanted !== undefined && wanted.key !== drawn?.key}>
        {card ? (
          <img
            src={address}
            alt={card.alt}
            class={wanted ? undefined : 'outdated'}
            style={{ aspectRatio: `${card.width} / ${card.height}` }}
          />
        ) : (
          <p class="hint">{wanted ? (shown ? 'This card can’t be printed yet.' : 'Drawing the card…') : excuse}</p>
        )}
      </div>
      <div class="card-notes" role="status">
        {wanted &&
          notes.map((note) => (
            <p key={note} class="advice">
              {atItsField(note)}
            </p>
          ))}
      </div>
    </>
  );
}
