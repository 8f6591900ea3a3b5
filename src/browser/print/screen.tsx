import type { JSX } from 'preact';
import { range } from '../../core/lists.js';
import { usePage } from '../../web/page/context.js';
import { inPageWords } from '../../web/room/rule-words.js';
import { useChoice } from '../variants/choice.js';
import { GameTabs, SourceSelect, Variants } from '../variants/variants.js';
import { DesignPicker } from './design-picker.js';
import { Making } from './making.js';
import type { ChosenFiles } from './messages.js';
import { MoreSettings } from './more-settings.js';
import { Notes } from './notes.js';
import { BACKS, INKS, PAPERS, Setting, settingsIn, useSettings } from './settings.js';

interface Props {
  readonly game?: string;
  /** A design that was dropped on another screen. */
  readonly dropped?: Promise<ChosenFiles>;
}

export function PrintScreen(props: Props): JSX.Element {
  const { sheets } = usePage();
  const choice = useChoice('print', props.game, 'design');
  const { game, rules, order } = choice;
  const settings = useSettings(order.print);
  const advice = rules.ok ? game.rulebook.advise(rules.value) : [];
  const hasCards = game.rulebook.deck !== undefined;
  const players = Object.fromEntries(
    range(game.players.min, game.players.max).map((count) => [count, `${count} players`]),
  );

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const [typed, print] = settingsIn(event.currentTarget as HTMLFormElement, order.print);
    sheets.open('Your kit', <Making work={(worker) => worker.run('kit', { ...order, print }, typed)} />);
  }
  return (
    <>
      <form aria-label="Print" onSubmit={submit} noValidate>
        <GameTabs choice={choice} />
        <SourceSelect choice={choice} />
        <Variants choice={choice} />
        <div class="pairs">
          <Setting of={settings} name="players" label="Pieces for" usual="Any number" options={players} />
          <Setting of={settings} name="paper" label="Paper" options={PAPERS} />
          <Setting of={settings} name="ink" label="Ink" options={INKS} />
          {hasCards && <Setting of={settings} name="backs" label="Card backs" options={BACKS} />}
        </div>
        <MoreSettings of={settings} hasCards={hasCards} />
        <Notes notes={advice.map((text) => inPageWords(text, game.rulebook.declarations))} />
        <button type="submit" class="primary" disabled={!rules.ok}>
          Make the kit
        </button>
      </form>
      <DesignPicker dropped={props.dropped} />
    </>
  );
}
