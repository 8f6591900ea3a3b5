import type { JSX } from 'preact';
import { useEffect, useId, useMemo, useRef, useState } from 'preact/hooks';
import type { Painting } from '../../../core/design/painting.js';
import type { BaseRules } from '../../../core/design/rules.js';
import { SHARED_WORKER } from '../../print/print-worker.js';
import { atOf, type Paint, paintsOf } from './brushes.js';
import type { Work } from './edits.js';
import { Mistake } from './field.js';
import { partKey } from './form.js';
import { Surface } from './surface.js';
import { inFormWords, inPartWords } from './words.js';

/** A board whose places would be smaller than this, which is too small for a finger, starts zoomed in. */
const LEAST_PIXELS = 24;

interface Drawn {
  readonly address: string;
  /** What the board's size was, since a picture of another size would mislead. */
  readonly shape: string;
}

/** The board as the kit draws it. One is drawn at a time, and what was changed meanwhile is drawn once. */
function useDrawn({ game, form: { rules } }: Work, shape: string): string | undefined {
  const [drawn, setDrawn] = useState<Drawn>();
  const queue = useRef(Promise.resolve());
  useEffect(() => {
    let isWanted = true;
    queue.current = queue.current.then(async () => {
      if (!isWanted) return;
      // Rules with a mistake may be past drawing. The bare places can still be painted.
      const picture = await SHARED_WORKER.run('board', game.id, rules, game.players.max).catch(() => undefined);
      setDrawn(picture && { address: URL.createObjectURL(picture), shape });
    });
    return () => {
      isWanted = false;
    };
  }, [JSON.stringify({ ...rules, title: '' })]);
  useEffect(() => () => URL.revokeObjectURL(drawn?.address ?? ''), [drawn]);
  return drawn?.shape === shape ? drawn.address : undefined;
}

/** What is wrong with anything that is painted. The field itself may be out of sight. */
function mistakeOnBoard({ game, form }: Work, { rules, noun }: Painting<BaseRules>): string | undefined {
  const declared = rules.map((name) => form.mistakes.get(name)).find(Boolean);
  if (declared) return inFormWords(declared, game.rulebook.declarations);
  const marks = form.houseRules.map(({ parts }, index) => {
    const mistake = form.mistakes.get(partKey(index, 'at'));
    return mistake && `${parts.name ?? 'No name'}: ${inPartWords(mistake, noun)}`;
  });
  return marks.find(Boolean);
}

interface Props {
  readonly work: Work;
  readonly painting: Painting<BaseRules>;
  /** The key of the paint in hand. */
  readonly held?: string;
  hold(key: string): void;
  hintOf(paint: Paint): string;
}

export function Painter({ work, painting, held, hold, hintOf }: Props): JSX.Element | null {
  const { board, noun } = painting;
  const id = useId();
  const ground = useMemo(
    () => painting.ground(work.form.rules),
    [JSON.stringify(work.form.design.rules), work.form.edition],
  );
  const shape = `${ground.width} ${ground.height} ${ground.patches.length}`;
  const picture = useDrawn(work, shape);
  const [isZoomed, setZoomed] = useState(() => (innerWidth * ground.size) / ground.width < LEAST_PIXELS);
  const paints = paintsOf(work);
  const inHand = paints.find(({ key }) => key === held) ?? paints[0];
  if (inHand === undefined) return null;
  const isAwaited = inHand.key === held && inHand.parts?.at === atOf([]);
  return (
    <div class="painter">
      <div class="paints">
        <h3>Paint the {board}</h3>
        <fieldset aria-label="Paint with">
          {paints.map((paint, index) => (
            <button key={index} type="button" aria-pressed={paint === inHand} onClick={() => hold(paint.key)}>
              {paint.name}
            </button>
          ))}
        </fieldset>
        <button type="button" onClick={() => setZoomed(!isZoomed)}>
          {isZoomed ? `Whole ${board}` : 'Zoom in'}
        </button>
      </div>
      <p id={id} class={isAwaited ? 'paint-hint awaited' : 'paint-hint'}>
        <b>{isAwaited ? `Now paint some ${noun}s as ${inHand.name}` : inHand.name}.</b> {hintOf(inHand)}{' '}
        <span class="hint">
          <span class="by-mouse">
            Click {inHand.isOrdered ? '' : 'or drag '}to paint, and again to rub out. Or use the arrow keys and Space.
          </span>
          <span class="by-finger">Tap to paint, and again to rub out.</span>
        </span>
      </p>
      <Surface
        {...{ painting, ground, picture, paints, inHand, isZoomed }}
        describedBy={id}
        paint={(places) => {
          hold(inHand.key);
          work.keep(`painting ${inHand.name}`, inHand.painted(places));
        }}
      />
      <Mistake>{mistakeOnBoard(work, painting)}</Mistake>
    </div>
  );
}
