import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { usePage } from '../../web/page/context.js';
import { inPageWords } from '../../web/room/rule-words.js';
import { DesignPicker } from '../designs/picker.js';
import { useChoice } from '../variants/choice.js';
import { RulesChoice } from '../variants/variants.js';
import { Making } from './making.js';
import { KitSettings } from './more-settings.js';
import { Notes } from './notes.js';
import { settingsIn, useSettings } from './settings.js';

const KIT = 'Your kit';

export function PrintScreen(props: { readonly game?: string }): JSX.Element {
  const { sheets } = usePage();
  const choice = useChoice(props.game);
  const { game, rules, order, key } = choice;
  const settings = useSettings(choice.print);
  const [depth] = useState(sheets.stack.length);
  // A kit that is showing is out of date once the design has changed.
  useEffect(() => {
    if (sheets.stack.length > depth && sheets.stack[depth]?.title === KIT) sheets.close(sheets.stack.length - depth);
  }, [key]);
  const advice = rules.ok ? game.rulebook.advise(rules.value) : [];

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const [typed, print] = settingsIn(event.currentTarget as HTMLFormElement, choice.print);
    sheets.open(KIT, <Making work={async (worker) => worker.run('kit', { ...(await order()), print }, typed)} />);
  }
  return (
    <>
      <form aria-label="Print" onSubmit={submit} noValidate>
        <RulesChoice choice={choice} withWarnings />
        <KitSettings of={settings} game={game} />
        <Notes notes={advice.map((text) => inPageWords(text, game.rulebook.declarations))} />
        <button type="submit" class="primary" disabled={!rules.ok}>
          Make the kit
        </button>
      </form>
      <DesignPicker />
    </>
  );
}
