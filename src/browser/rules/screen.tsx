import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { SHARED_WORKER } from '../print/print-worker.js';
import type { Reading } from '../print/worker/rules.js';
import { useChoice } from '../variants/choice.js';
import { RulesChoice } from '../variants/variants.js';
import { Blocks } from './blocks.js';

/** Jumps without a link, since the address's fragment is read as a design. */
function Contents({ sheet, reading }: { sheet(): HTMLElement | null; readonly reading: Reading }): JSX.Element {
  const titles = reading.blocks.flatMap(function titlesIn(block): string[] {
    if (block.kind === 'fenced') return block.blocks.flatMap(titlesIn);
    if (block.kind !== 'heading' || block.depth !== 2) return [];
    return [block.spans.map((span) => ('text' in span ? span.text : '')).join('')];
  });
  function jump({ currentTarget: select }: { readonly currentTarget: HTMLSelectElement }): void {
    sheet()?.querySelectorAll('.major')[select.selectedIndex - 1]?.scrollIntoView();
    select.selectedIndex = 0;
  }
  return (
    <select class="contents" aria-label="Go to a section" onChange={jump}>
      {['Go to a section…', ...titles].map((title, index) => (
        <option key={index}>{title}</option>
      ))}
    </select>
  );
}

/** The rule sheet, from the same templates and figures, in one column. */
export function RulesScreen(props: { readonly game?: string }): JSX.Element {
  const choice = useChoice(props.game);
  const { order, rules, key } = choice;
  const [shown, show] = useState<{ key: string; reading?: Reading; failure?: string }>();
  const sheet = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!rules.ok) return undefined;
    let wanted = true;
    order()
      .then((ordered) => SHARED_WORKER.run('rules', ordered))
      .then(
        (reading) => wanted && show({ key, reading }),
        ({ message }: Error) => wanted && show({ key, failure: message }),
      );
    return () => {
      wanted = false;
    };
  }, [key]);
  // After a change of variants, the old text is hidden until the new one is ready.
  const { reading, failure } = shown?.key === key ? shown : {};
  return (
    <>
      <RulesChoice choice={choice} />
      {failure && (
        <p class="advice" role="alert">
          {failure}
        </p>
      )}
      {rules.ok && !reading && !failure && <progress aria-label="Drawing the rules" />}
      {reading && (
        <div>
          <Contents sheet={() => sheet.current} reading={reading} />
          <article
            ref={sheet}
            class="prose"
            lang={reading.language}
            dir={reading.rtl ? 'rtl' : 'ltr'}
            style={{ '--hue': reading.hue }}
          >
            <Blocks blocks={reading.blocks} />
          </article>
        </div>
      )}
    </>
  );
}
