import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatDice } from '../../../core/dice.js';
import type { Actions, Aside, Button, CardGroup, Spot } from '../../../referee/panel.js';
import type { Moments } from '../../protocol.js';
import { usePage } from '../context.js';
import { ChoreButton } from '../sheets/corrections.js';
import { FormButton } from '../sheets/forms.js';
import { Buttons, Cards, firstOpen, groupsOf, LineButton, needTabs, Tabs } from './controls.js';
import { CoveredCards, type Looking, ShowButtons } from './hand.js';
import { Question } from './question.js';
import { RefereeRolling, Rolling } from './rolling.js';

interface Props {
  readonly looking: Looking;
  readonly moments: Moments;
  /** The cell that is picked, labelled as the button that confirms it. */
  readonly picked: Spot | undefined;
  readonly aside: Aside | undefined;
  setAside(aside: Aside | undefined): void;
  /** Given while the referee's dice lead. */
  takeRealDice?(): void;
}

/** So many cards lie in one row. */
const ONE_ROW = 3;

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
export function Dock({ looking, moments, picked, aside, setAside, takeRealDice }: Props): JSX.Element {
  const { table } = looking;
  const { screen } = table;
  const { client, tray } = usePage();
  const [asked, setAsked] = useState<{ readonly button: Button; readonly isMain: boolean; readonly moment: string }>();
  const [tab, setTab] = useState<{ readonly title: string; readonly scope: string }>();
  const { controls } = aside ?? screen;
  const pad = controls.find((control) => control.kind === 'dice');
  const usual: Actions = aside ? {} : { side: pad ? undefined : screen.luck, ...screen.actions };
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
  const covered = aside ? [] : chosen?.isCovered ? [chosen.owner ?? -1] : chosen ? [] : (screen.covered ?? []);
  function choose(group: CardGroup): void {
    const isClosing = group === chosen && group.owner !== undefined && !client.isRepeat;
    // The device is about to change hands.
    if (group.owner !== undefined) looking.look();
    setTab(isClosing ? undefined : { title: group.title, scope: scopeOf(group) });
  }

  async function send({ line, label }: Button): Promise<void> {
    const { ok } = await client.send({ submission: { line }, label: `“${label}”` });
    if (!ok || chosen?.owner === undefined) return;
    setTab(undefined);
    looking.look();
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
  const cards = open.flatMap(({ buttons }) => buttons);
  const hand = screen.hand && {
    label: 'Your cards',
    detail: groupsOf([screen.hand])
      .flatMap(({ buttons }) => buttons.map(({ line }) => line))
      .join(' '),
    line: '',
    opens: { prompt: 'Your cards', controls: [screen.hand] },
  };
  const foot = [action(side), forms, action(hand)];
  if (pad && screen.luck && takeRealDice)
    return (
      <RefereeRolling luck={screen.luck} takeRealDice={takeRealDice}>
        {foot}
      </RefereeRolling>
    );
  if (pad) return <Rolling pad={pad}>{foot.toReversed()}</Rolling>;
  return (
    <>
      <div class="openers">
        <div class="others">
          {hasActions && forms}
          {chore}
          <ShowButtons seats={covered} looking={looking} />
          {!aside && action(hand)}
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
      {(hasButtons || open.length > 0 || covered.length > 0) && (
        <div class={table.hasSecrets ? `keys hand ${cards.length <= ONE_ROW ? 'few' : ''}` : 'keys'}>
          {covered.length > 0 && <CoveredCards seats={covered} table={table} />}
          {cards.length > 0 && <Cards groups={open} press={press} />}
          {chosen && !chosen.isCovered && cards.length === 0 && (
            <p class="advice">{chosen.title} holds no such card.</p>
          )}
          <Buttons controls={controls} press={press} />
        </div>
      )}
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
    </>
  );
}
