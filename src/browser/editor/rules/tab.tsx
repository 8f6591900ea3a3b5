import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { type HouseRule, readHouseRules } from '../../../core/design/house-rules.js';
import { Problem } from '../../../core/problem.js';
import { entryOf } from '../../../games/index.js';
import { useLoaded } from '../../../web/page/loading.js';
import type { TabProps } from '../tab.js';
import { type Paint, paintKey } from './brushes.js';
import { Advice, Declared, Heading, Strays } from './declared.js';
import type { Work } from './edits.js';
import { type Form, readForm } from './form.js';
import { HouseRules } from './house-rules.js';
import { Painter } from './painter.js';

const MANY_PLACES = 99;

export function RulesTab({ editing }: TabProps): JSX.Element {
  const { game, text, rules } = editing;
  const { path } = editing.folder;
  const parts = useLoaded(async () => {
    const entry = entryOf(game);
    return { game, notation: await entry.notation(), painting: (await entry.panel()).painting };
  }, game);
  const form = useMemo((): Form | Problem => {
    try {
      return readForm(game, path, text, rules.deck);
    } catch (error) {
      if (error instanceof Problem) return error;
      throw error;
    }
  }, [game, text, rules.deck]);
  const [held, setHeld] = useState<string>();
  const boardSection = useRef<HTMLElement>(null);
  if (form instanceof Problem) return <p class="advice">{form.message}</p>;
  if (parts?.game !== game) return <p class="hint">Loading…</p>;

  const { notation, painting } = parts;
  const format = game.rulebook.houseRules;
  const keep: Work['keep'] = (what, edit, field) =>
    editing.changeText(
      what,
      (now) => edit({ game, text: now, form: now === text ? form : readForm(game, path, now, rules.deck) }),
      field,
    );
  const work: Work = { game, text, form, painting, keep };
  const describe = (rule: HouseRule): string => notation.describeHouseRule?.(form.rules, rule) ?? rule.text ?? '';

  /** A house rule's sentence as it reads with too many places to name, so that it stays still under the brush. */
  function hintOf({ hint = '', parts: given }: Paint): string {
    const at = format?.examples.find((example) => example.at)?.at;
    const read = format && given && readHouseRules(format, [{ ...given, at }]);
    const [rule] = read?.ok ? read.value : [];
    return rule ? describe({ ...rule, at: Array(MANY_PLACES).fill(rule.at?.[0]) }) : hint;
  }

  function hold(name: string | undefined, goes = false): void {
    setHeld(paintKey(name));
    if (!goes) return;
    boardSection.current?.querySelector<HTMLElement>('.surface')?.focus({ preventScroll: true });
    boardSection.current?.scrollIntoView();
  }

  const others = Object.keys(game.rulebook.declarations).filter((name) => !painting?.rules.includes(name));
  return (
    <div class="rules-tab">
      <Heading work={work} />
      {painting && (
        <section ref={boardSection} class="board-form" aria-label={`The ${painting.board}`}>
          <Painter {...{ work, painting, held, hintOf }} hold={setHeld} />
        </section>
      )}
      {format && <HouseRules {...{ work, format, describe, hold }} />}
      {painting && (
        <section aria-label={`The ${painting.board} in figures`}>
          <h3>The {painting.board} in figures</h3>
          <Declared work={work} names={painting.rules} />
        </section>
      )}
      <section aria-label="The game’s rules">
        <h3>The game’s rules</h3>
        <Strays work={work} />
        <Advice work={work} />
        <Declared work={work} names={others} />
      </section>
    </div>
  );
}
