import type { JSX } from 'preact';
import { range } from '../../core/lists.js';
import { usePage } from '../../web/page/context.js';
import { useChoice } from '../variants/choice.js';
import { GameTabs, SourceSelect, Variants } from '../variants/variants.js';
import { DesignPicker } from './design-picker.js';
import { Making } from './making.js';
import { BACKS, CARD_SIZES, INKS, PAPERS, Setting, useSettings } from './settings.js';

export function PrintScreen(props: { readonly game?: string }): JSX.Element {
  const { sheets } = usePage();
  const choice = useChoice('print', props.game, 'design');
  const { game, rules, order, source } = choice;
  const settings = useSettings(source.print);
  const hasCards = game.rulebook.deck !== undefined;
  const counts = range(game.players.min, game.players.max).map((count) => [String(count), `${count} players`]);
  const players = Object.fromEntries(counts);
  const tiles = Object.fromEntries(
    [1, 2, 4, 6, 8].map((count) => [count, `The largest that fits ${count === 1 ? 'one sheet' : `${count} sheets`}`]),
  );
  const parts = {
    ...(hasCards && { cards: 'Only the cards', box: 'Only a tuck box for the cards' }),
    board: 'Only the board',
    pieces: 'Only the pieces',
    rules: 'Only the rules',
  };

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!rules.ok) return;
    // What is sent is what the form shows, though another game may have left other settings behind.
    const typed = Object.fromEntries(new FormData(event.currentTarget as HTMLFormElement)) as Record<string, string>;
    sheets.open('Your kit', <Making work={(press) => press.run('kit', order, typed)} />);
  }
  return (
    <>
      <form aria-label="Print" onSubmit={submit} noValidate>
        <GameTabs choice={choice} />
        <SourceSelect choice={choice} />
        <Variants choice={choice} />
        {rules.ok &&
          game.rulebook.advise(rules.value).map((words) => (
            <p key={words} class="advice">
              {words}
            </p>
          ))}
        <div class="pairs">
          <Setting of={settings} name="players" label="Pieces for" usual="Any number" options={players} />
          <Setting of={settings} name="paper" label="Paper" options={PAPERS} />
          <Setting of={settings} name="ink" label="Ink" options={INKS} />
          {hasCards && <Setting of={settings} name="backs" label="Card backs" options={BACKS} />}
        </div>
        <details>
          <summary>More ways to print</summary>
          <Setting of={settings} name="only" label="Parts" usual="The whole kit" options={parts} />
          <Setting of={settings} name="boardSheets" label="Board" usual="The usual size" options={tiles} />
          {hasCards && <Setting of={settings} name="cardSize" label="Card size" options={CARD_SIZES} />}
          {hasCards && (
            <Setting of={settings} name="backOffset" label="Shift the backs right and down, in mm" usual="0,0" />
          )}
          {hasCards && <Setting of={settings} name="bleed" label="Bleed round the cards, in mm" usual="0" />}
          <Setting of={settings} name="margin" label="Margin, in mm" usual="6.35" />
          <Setting of={settings} name="link" label="This app's web address, for a QR code on the rules" usual="None" />
        </details>
        <button type="submit" class="primary" disabled={!rules.ok}>
          Make the kit
        </button>
      </form>
      <DesignPicker />
    </>
  );
}
