import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Lesson } from '../../../referee/panel.js';
import { usePage } from '../context.js';
import { remember, remembered } from '../kept.js';

/** What a device remembers of one game's guide. A lesson is known by its words, so a changed rule is explained anew. */
interface Progress {
  readonly isOn: boolean;
  readonly read: readonly string[];
}

/** Undefined until the guide to that game has been taken or declined. */
export function guideTo(game: string): Progress | undefined {
  return remembered<Progress>(`guide-${game}`);
}

/** A guide that is switched on starts from its first lesson. */
export function setGuide(game: string, isOn: boolean): void {
  remember(`guide-${game}`, { isOn, read: [] });
}

function markRead(game: string, { text }: Lesson): void {
  const progress = guideTo(game);
  if (progress?.isOn && !progress.read.includes(text))
    remember(`guide-${game}`, { ...progress, read: [...progress.read, text] });
}

/** One lesson at a time. Playing on puts away the one that is showing, and the rest wait until they matter again. */
export function Guide(props: { readonly game: string; readonly lessons: readonly Lesson[] }): JSX.Element | null {
  const { game, lessons } = props;
  const { client } = usePage();
  const [, setDrawn] = useState(0);
  const moment = client.snapshot?.moments.exact;
  const shown = useRef<{ readonly lesson?: Lesson; readonly moment?: string }>({});
  if (shown.current.lesson && shown.current.moment !== moment) markRead(game, shown.current.lesson);
  const progress = guideTo(game);
  const [lesson, ...later] = progress?.isOn ? lessons.filter(({ text }) => !progress.read.includes(text)) : [];
  shown.current = { lesson, moment };
  useLayoutEffect(
    () => () => {
      const { lesson: last, moment: then } = shown.current;
      if (last && then !== client.snapshot?.moments.exact) markRead(game, last);
    },
    [],
  );
  if (lesson === undefined) return null;
  function next(): void {
    if (lesson && !client.isRepeat) markRead(game, lesson);
    setDrawn((count) => count + 1);
  }
  function stop(): void {
    setGuide(game, false);
    client.tell('The guide is off. Menu → Table starts it again.');
  }
  return (
    <section class="lesson" aria-label="Guide">
      <p aria-live="polite">
        <b>{lesson.title}.</b> {lesson.text}
      </p>
      <div>
        <button type="button" class="primary" onClick={next}>
          {later.length > 0 ? 'Next' : 'Got it'}
        </button>
        <button type="button" class="bare" onClick={stop}>
          End guide
        </button>
      </div>
    </section>
  );
}

export function GuideChoice({ game }: { readonly game: string }): JSX.Element {
  return (
    <label class="tick">
      <input
        type="checkbox"
        defaultChecked={guideTo(game)?.isOn}
        onChange={(event) => setGuide(game, event.currentTarget.checked)}
      />
      Explain each rule when it first matters
    </label>
  );
}
