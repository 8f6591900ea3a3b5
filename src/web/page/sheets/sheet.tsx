import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { usePage } from '../context.js';
import { Sign } from '../marks.js';
import { Notice } from '../notice.js';

interface Props {
  readonly title: string;
  readonly hidden: boolean;
  /** Given for a sheet that has a heading and a way back. */
  readonly back?: () => void;
  readonly children: ComponentChildren;
}

/** It takes the game's place under the header, so that Undo stays in view and in reach. */
export function SheetFrame({ title, hidden, back, children }: Props): JSX.Element {
  const frame = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!hidden) frame.current?.focus({ preventScroll: true });
  }, [hidden]);
  return (
    <main ref={frame} class="sheet" aria-label={title} tabIndex={-1} hidden={hidden}>
      {back && (
        <div class="sheet-head">
          <button type="button" class="bare" aria-label="Back" onClick={back}>
            <Sign name="back" />
          </button>
          <h2>{title}</h2>
        </div>
      )}
      <div class="sheet-body">{children}</div>
      {!hidden && <Notice />}
    </main>
  );
}

export function OpenSheets(): JSX.Element {
  const { sheets } = usePage();
  return (
    <>
      {sheets.stack.map(({ title, content }, index) => (
        <SheetFrame
          key={`${index} ${title}`}
          title={title}
          hidden={index < sheets.stack.length - 1}
          back={title === 'Menu' ? undefined : () => sheets.close()}
        >
          {content}
        </SheetFrame>
      ))}
    </>
  );
}
