import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatDice } from '../../../core/dice.js';
import type { Actions, Aside, Button, CardGroup, Spot } from '../../../referee/panel.js';
import type { Moments, TableSnapshot } from '../../protocol.js';
import { usePage } from '../context.js';
import { ChoreButton } from '../sheets/corrections.js';
import { FormButton } from '../sheets/forms.js';
import { Buttons, Cards, firstOpen, groupsOf, LineButton, needTabs, Tabs } from './controls.js';
import { Question } from './question.js';
import { Rolling } from './rolling.js';

interface Props {
  readonly table: TableSnapshot;
  readonly moments: Moments;
  /** The cell that is picked, labelled as the button that confirms it. */
  readonly picked: Spot | undefined;
  readonly aside: Aside | undefined;
  setAside(aside: Aside | undefined): void;
}

/** A picked cell is confirmed from the side place, or from the main one if that also finishes the player's part. */
function withPick(actions: Actions, picked: Spot): Actions {
  if (picked.closing) return { side: picked, main: { ...picked, ...picked.closing, isSuggested: true } };
  const caution = `${picked.label} is picked, but not confirmed.`;
  return {
    side: { ...picked, isSuggested: true },
    main: actions.main && { ...actions.main, caution, isSuggested: false },
  };
}

/**
 * The controls. Whatever changes the game in one tap goes in `keys` or `actions`, the three rows at the foot of the
 * page. The dice pad stands above those rows, and shares its place only with what opens something.
 */
export function Dock({ table: { screen }, moments, picked, aside, setAside }: Props): JSX.Element {
  const { client, tray } = usePage();
  const [asked, setAsked] = useState<{ readonly button: Button; readonly isMain: boolean; readonly moment: string }>();
  const [tab, setTab] = useState<{ readonly title: string; readonly scope: string }>();
  const { controls } = aside ?? screen;
  const pad = controls.find((control) => control.kind === 'dice');
  const usual = aside ? {} : screen.actions;
  const { main, side, spare } = picked ? withPick(usual, picked) : usual;
  const pause = aside ? undefined : screen.pause;
  const groups = groupsOf(controls);

  // One player's answer must not close the cards that another's finger is heading for.
  const scopeOf = ({ owner }: CardGroup): string =>
    owner === undefined ? moments.exact : `${moments.game} ${pause?.key}`;
  const chosen = [...groups, ...(pause?.groups ?? [])].find(
    (group) => group.title === tab?.title && scopeOf(group) === tab.scope,
  );
  const first = needTabs(groups) ? groups.filter((group) => group === firstOpen(groups)) : groups;
  const open = chosen ? [chosen] : first;
  const choose = (group: CardGroup): void =>
    setTab(
      group === chosen && group.owner !== undefined && !client.isRepeat
        ? undefined
        : { title: group.title, scope: scopeOf(group) },
    );

  async function send({ line, label }: Button): Promise<void> {
    const { ok } = await client.send({ submission: { line }, label: `“${label}”` });
    if (ok && chosen?.owner !== undefined) setTab(undefined);
  }
  function press(button: Button): void {
    const faces = tray.draft?.faces ?? [];
    const caution = faces.length > 0 ? `The dice (${formatDice(faces)}) have not counted yet.` : button.caution;
    if (button.refusal) client.tell(button.refusal);
    else if (button.opens) setAside(button.opens);
    else if (caution) setAsked({ button: { ...button, caution }, isMain: button === main, moment: moments.exact });
    else void send(button);
  }
  const action = (button: Button | undefined, place = ''): JSX.Element | undefined =>
    button && <LineButton button={button} press={press} kind={button.isSuggested ? `${place} primary` : place} />;

  if (asked?.moment === moments.exact) {
    const { button, isMain } = asked;
    return (
      <Question
        text={button.caution ?? ''}
        yes={`${button.label} anyway`}
        isFromMain={isMain}
        agree={() => send(button)}
        decline={() => setAsked(undefined)}
      />
    );
  }
  const forms = controls.map((control) => control.kind === 'form' && <FormButton key={control.title} form={control} />);
  const chore = !aside && screen.chore && <ChoreButton chore={screen.chore} />;
  const hasActions = Boolean(main ?? side ?? aside);
  const hasButtons = controls.some((control) => control.kind === 'buttons' && control.buttons.length > 0);
  return (
    <>
      {pad ? (
        <Rolling pad={pad}>
          {forms}
          {action(side)}
        </Rolling>
      ) : (
        <div class="openers">
          <div class="others">
            {hasActions && forms}
            {chore}
            {!aside && screen.aside && action({ label: screen.aside.label, line: '', opens: screen.aside })}
            {action(spare)}
          </div>
          {pause && (
            <fieldset class={pause.groups.length > 3 ? 'answers many' : 'answers'} aria-label={pause.prompt}>
              <p aria-hidden="true">{pause.prompt}</p>
              <Tabs groups={pause.groups} open={open} choose={choose} />
            </fieldset>
          )}
          {needTabs(groups) && <Tabs groups={groups} open={open} choose={choose} />}
        </div>
      )}
      {(hasButtons || open.length > 0) && (
        <div class="keys">
          {open.length > 0 && <Cards groups={open} press={press} />}
          <Buttons controls={controls} press={press} />
        </div>
      )}
      {!pad && (
        <div class={hasActions ? 'actions two' : 'actions'}>
          {!hasActions && forms}
          {action(side, 'side')}
          {action(main, 'main')}
          {aside && (
            <button type="button" class="main" onClick={() => setAside(undefined)}>
              Go back
            </button>
          )}
        </div>
      )}
    </>
  );
}
