import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { getTheKey } from '../../games/get-the-key/game.js';
import { ROLL_PATTERNS } from '../../games/get-the-key/panel/patterns.js';
import type { Rules } from '../../games/get-the-key/rules/declarations.js';
import { entryOf } from '../../games/index.js';
import { useLoaded } from '../../web/page/loading.js';
import { useChoice } from '../variants/choice.js';
import { RulesChoice } from '../variants/variants.js';
import { CardCheck } from './card.js';
import { RollCheck } from './roll.js';

const CARD = 'A card';

/** The commands `roll` and `check`. */
export function ChecksScreen(props: { readonly game?: string }): JSX.Element {
  const choice = useChoice(props.game);
  const { game, rules } = choice;
  const loaded = useLoaded(async () => ({ game, notation: await entryOf(game).notation() }), game);
  const notation = loaded?.game === game ? loaded.notation : undefined;
  const names = [...(notation?.rolls ?? []).map(({ name }) => name), ...(game === getTheKey ? [CARD] : [])];
  const [asked, ask] = useState<string>();
  const chosen = names.find((name) => name === asked) ?? names[0];
  const roll = notation?.rolls?.find(({ name }) => name === chosen);
  return (
    <>
      <RulesChoice choice={choice} />
      <fieldset class="side-by-side quiet" aria-label="What to check">
        {names.map((name) => (
          <button key={name} type="button" aria-pressed={name === chosen} onClick={() => ask(name)}>
            {name}
          </button>
        ))}
      </fieldset>
      {rules.ok && roll && (
        <RollCheck
          key={`${game.id} ${roll.name}`}
          roll={roll}
          patterns={game === getTheKey ? ROLL_PATTERNS : undefined}
          settle={(typed) => notation?.settleRoll?.(rules.value, typed)}
        />
      )}
      {rules.ok && notation && chosen === CARD && <CardCheck rules={rules.value as Rules} />}
    </>
  );
}
