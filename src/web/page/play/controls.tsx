import { createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Button, CardGroup, Control } from '../../../referee/panel.js';
import { Icon, SeatMark } from '../marks.js';
import { ShortFigure, ShortName } from './players.js';

/** So many cards fit under the thumb at once, and need no tabs. */
const FEW_CARDS = 10;
/** More than this many to a row leave no room for a name beside its pawn. */
const ROOMY_ROW = 2;

type OnTap = (button: Button) => void;

/** The line that a hint gave, whose button stands out. */
export const HintedLine = createContext<string | undefined>(undefined);

function Heading({ owner, icon, title, detail }: Pick<CardGroup, 'owner' | 'icon' | 'title' | 'detail'>): JSX.Element {
  return (
    <>
      {owner === undefined ? <Icon name={icon} /> : <SeatMark seat={owner} />}
      {owner !== undefined && <span class="unseen">{title}</span>}
      {owner === undefined ? <b>{title}</b> : <ShortName name={title} />} {detail && <small>{detail}</small>}
    </>
  );
}

/** A dimmed button stays tappable, to give its reason. */
export function LineButton(props: {
  readonly button: Button;
  readonly press: OnTap;
  readonly kind?: string;
  readonly colour?: string;
}): JSX.Element {
  const { button, press, kind, colour } = props;
  const { owner, icon, label, detail, price, refusal, caution, opens } = button;
  const isHinted = `${useContext(HintedLine)} `.startsWith(`${button.line} `);
  return (
    <button
      type="button"
      class={[owner === undefined ? kind : 'named', isHinted && 'hinted'].filter(Boolean).join(' ')}
      style={{ '--hue': colour }}
      aria-disabled={refusal !== undefined}
      data-sends={(refusal ?? caution ?? opens) ? undefined : button.line}
      onClick={() => press(button)}
    >
      <Heading title={label} {...{ owner, icon, detail }} />
      {price && <ShortFigure figure={price} />}
      {price && <span class="unseen">{price.words}</span>}
    </button>
  );
}

export function groupsOf(controls: readonly Control[]): CardGroup[] {
  return controls.flatMap((control) => (control.kind === 'cards' ? control.groups : []));
}

/** Whether the cards are too many to lay out together, so that each group has a tab. */
export function needTabs(groups: readonly CardGroup[]): boolean {
  return groups.length > 1 && groups.flatMap(({ buttons }) => buttons).length > FEW_CARDS;
}

/** The group that lies open until another is chosen: the first with a card that can be played. */
export function firstOpen(groups: readonly CardGroup[]): CardGroup | undefined {
  return groups.find(({ buttons }) => buttons.some(({ refusal, caution }) => !refusal && !caution)) ?? groups[0];
}

export function Tabs(props: {
  readonly groups: readonly CardGroup[];
  readonly open: readonly CardGroup[];
  choose(group: CardGroup): void;
}): JSX.Element {
  const { groups, open, choose } = props;
  const isOwned = groups.some(({ owner }) => owner !== undefined);
  return (
    <div
      class={`groups ${isOwned && groups.length > ROOMY_ROW ? 'crowd' : ''} ${isOwned ? '' : `kinds-${groups.length}`}`}
    >
      {groups.map((group) => (
        <button
          key={group.title}
          type="button"
          class="named"
          style={{ '--hue': group.colour }}
          aria-expanded={open.includes(group)}
          onClick={() => choose(group)}
        >
          <Heading {...group} />
        </button>
      ))}
    </div>
  );
}

export function Cards({
  groups,
  press,
}: {
  readonly groups: readonly CardGroup[];
  readonly press: OnTap;
}): JSX.Element {
  return (
    <fieldset
      class={groups.every(({ buttons }) => buttons.every(({ detail }) => detail)) ? 'cards wide' : 'cards'}
      aria-label={groups.map(({ title }) => title).join(', ')}
    >
      {groups.flatMap(({ buttons, colour }) =>
        buttons.map((button) => (
          <LineButton key={button.line} kind={button.detail ? 'card titled' : 'card'} {...{ button, press, colour }} />
        )),
      )}
    </fieldset>
  );
}

/** The plain buttons among some controls, in two rows where one won't do. */
export function Buttons(props: { readonly controls: readonly Control[]; readonly press: OnTap }): JSX.Element | null {
  const buttons = props.controls.flatMap((control) => (control.kind === 'buttons' ? control.buttons : []));
  if (buttons.length === 0) return null;
  const across = buttons.length <= 3 ? buttons.length : Math.ceil(buttons.length / 2);
  return (
    <div
      class={`choices ${across > ROOMY_ROW ? 'crowd' : ''} ${across > 3 ? 'tight' : ''}`}
      style={{ '--across': across }}
    >
      {buttons.map((button) => (
        <LineButton key={button.line} button={button} press={props.press} />
      ))}
    </div>
  );
}
