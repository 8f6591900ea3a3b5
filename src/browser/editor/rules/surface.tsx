// The board under the brush: pointer, finger and keyboard all end in one call of `paint`.
import type { JSX, TargetedKeyboardEvent, TargetedPointerEvent } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Ground, Painting, Patch, Place } from '../../../core/design/painting.js';
import type { BaseRules } from '../../../core/design/rules.js';
import { range } from '../../../core/lists.js';
import { capitalised } from '../../../core/words/phrases.js';
import type { Paint } from './brushes.js';

/** A place on a zoomed board is as large as any other control. */
const PLACE_PIXELS = 46;
/** A quick drag is followed in steps of so many pixels, so that it skips no place. */
const DRAG_PIXELS = 6;
const ARROWS: Readonly<Record<string, readonly [right: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A drag is kept when it ends, so it is one step of undo. Its first place says whether it paints or rubs out. */
interface Stroke {
  readonly adds: boolean;
  readonly places: readonly Place[];
  readonly x: number;
  readonly y: number;
}

interface Props {
  readonly painting: Painting<BaseRules>;
  readonly ground: Ground;
  readonly picture?: string;
  readonly paints: readonly Paint[];
  readonly inHand: Paint;
  readonly isZoomed: boolean;
  readonly describedBy: string;
  paint(places: readonly Place[]): void;
}

function has(places: readonly Place[], place: Place): boolean {
  return places.some((other) => String(other) === String(place));
}

function touched(places: readonly Place[], place: Place, adds: boolean): readonly Place[] {
  if (!adds) return places.filter((other) => String(other) !== String(place));
  return has(places, place) ? places : [...places, place];
}

export function Surface(props: Props): JSX.Element {
  const { painting, ground, picture, paints, inHand, isZoomed, describedBy, paint } = props;
  const { width, height, size, patches } = ground;
  const byName = useMemo(() => new Map(patches.map((patch) => [String(patch.place), patch])), [ground]);
  const grid = useMemo(
    () => patches.map(({ place, outline }) => <path key={String(place)} d={outline} data-place={String(place)} />),
    [ground],
  );
  const [cursorName, setCursor] = useState('');
  const cursor = byName.get(cursorName) ?? patches[0];
  /** The cursor shows only once a key is used. Safari 15.0 has no `:focus-visible` to tell. */
  const [isPointed, setPointed] = useState(true);
  const cursorPath = useRef<SVGPathElement>(null);
  const [shown, setShown] = useState<readonly Place[]>();
  const stroke = useRef<Stroke>(undefined);
  /** A finger paints by tapping, since its drag scrolls. */
  const isFinger = useRef(false);

  const patchOf = (target: unknown): Patch | undefined =>
    target instanceof Element ? byName.get(target.getAttribute('data-place') ?? '') : undefined;
  useLayoutEffect(() => {
    if (!isPointed) cursorPath.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [cursorName]);

  function toggle({ place }: Patch): void {
    setCursor(String(place));
    paint(touched(inHand.places, place, !has(inHand.places, place)));
  }

  function press(event: TargetedPointerEvent<HTMLElement>): void {
    setPointed(true);
    isFinger.current = event.pointerType === 'touch';
    const patch = patchOf(event.target);
    if (isFinger.current || event.button !== 0 || patch === undefined) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const adds = !has(inHand.places, patch.place);
    stroke.current = { adds, places: touched(inHand.places, patch.place, adds), x: event.clientX, y: event.clientY };
    setCursor(String(patch.place));
    setShown(stroke.current.places);
  }

  function drag({ clientX, clientY }: TargetedPointerEvent<HTMLElement>): void {
    if (stroke.current === undefined || inHand.isOrdered) return;
    const { adds, x, y } = stroke.current;
    const steps = Math.ceil(Math.hypot(clientX - x, clientY - y) / DRAG_PIXELS);
    const places = range(1, steps)
      .map((step) => document.elementFromPoint(x + ((clientX - x) * step) / steps, y + ((clientY - y) * step) / steps))
      .flatMap((element) => patchOf(element) ?? [])
      .reduce((all, { place }) => touched(all, place, adds), stroke.current.places);
    stroke.current = { adds, places, x: clientX, y: clientY };
    setShown(places);
  }

  function lift({ type }: TargetedPointerEvent<HTMLElement>): void {
    if (stroke.current && type === 'pointerup') paint(stroke.current.places);
    stroke.current = undefined;
    setShown(undefined);
  }

  function key(event: TargetedKeyboardEvent<HTMLElement>): void {
    const arrow = ARROWS[event.key];
    if (cursor === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    setPointed(false);
    if (arrow) setCursor(String((byName.get(String(painting.beside(cursor.place, ...arrow))) ?? cursor).place));
    else if (event.key !== ' ' && event.key !== 'Enter') return;
    else if (!event.repeat) toggle(cursor);
    event.preventDefault();
  }

  const marked = (shown ?? inHand.places).map((place) => byName.get(String(place)));
  const here = paints.filter(({ places }) => cursor && has(places, cursor.place)).map(({ name }) => name);
  return (
    <>
      <div
        class="surface"
        role="application"
        aria-label={capitalised(painting.board)}
        aria-describedby={describedBy}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys and Space paint here
        tabIndex={0}
        onKeyDown={key}
        onKeyUp={() => setPointed(false)}
        onPointerDown={press}
        onPointerMove={drag}
        onPointerUp={lift}
        onPointerCancel={lift}
        onClick={({ target }) => {
          const patch = isFinger.current && patchOf(target);
          if (patch) toggle(patch);
        }}
      >
        <svg
          aria-hidden="true"
          class={isZoomed ? undefined : 'whole'}
          viewBox={`0 0 ${width} ${height}`}
          width={(width * PLACE_PIXELS) / size}
          height={(height * PLACE_PIXELS) / size}
        >
          {picture && <image href={picture} width={width} height={height} />}
          <g class={picture ? 'places' : 'places undrawn'}>{grid}</g>
          <path class="marked" d={marked.map((patch) => patch?.outline ?? '').join('')} />
          {inHand.isOrdered &&
            marked.map(
              (patch, index) =>
                patch && (
                  <text key={index} x={patch.x} y={patch.y + 0.38 * size} font-size={0.7 * size}>
                    {index + 1}
                  </text>
                ),
            )}
          {!isPointed && <path ref={cursorPath} class="cursor" d={cursor?.outline} />}
        </svg>
      </div>
      <p class="unseen" aria-live="polite">
        {cursorName && `${capitalised(painting.noun)} ${cursor?.place}: ${here.join(', ') || 'plain'}`}
      </p>
    </>
  );
}
