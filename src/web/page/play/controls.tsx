import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Button, CardGroup, Control } from '../../../referee/panel.js';
import { Icon, SeatMark } from '../marks.js';
import { ShortFigure, ShortName } from './players.js';

/** A hand this small is laid out whole. */
const FEW_CARDS = 6;
/** So many groups are all open on a large screen. */
const FEW_GROUPS = 3;

/** More than two to a row leaves no room for a name beside its pawn. */
const crowding = (items: readonly unknown[]): string => (items.length > 2 ? 'crowd' : '');

type OnTap = (button: Button) => void;

function Heading({ owner, icon, title, detail }: Omit<CardGroup, 'colour' | 'buttons'>): JSX.Element {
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
}): JSX.Element {
  const { button, press, kind } = props;
  const { owner, icon, label, detail, price } = button;
  return (
    <button
      type="button"
      class={owner === undefined ? kind : 'named'}
      aria-disabled={button.refusal !== undefined}
      onClick={() => press(button)}
    >
      <Heading title={label} {...{ owner, icon, detail }} />
      {price && <ShortFigure figure={price} />}
      {price && <span class="unseen">{price.words}</span>}
    </button>
  );
}

/** On a small screen the style sheet shows only the open group, above the tabs, so that they never move. */
function CardGroups({ groups, press }: { readonly groups: readonly CardGroup[]; readonly press: OnTap }): JSX.Element {
  const [opened, setOpened] = useState<string>();
  const isOwned = groups.some(({ owner }) => owner !== undefined);
  const isHand = !isOwned && groups.flatMap(({ buttons }) => buttons).length <= FEW_CARDS;
  const open = opened ?? (groups.length === 1 ? groups[0]?.title : undefined);
  return (
    <div class={`cards ${isHand ? 'hand' : 'folded'} ${groups.length <= FEW_GROUPS ? 'few' : ''}`}>
      {groups.map((group) => (
        <fieldset
          key={group.title}
          class={group.title === open ? 'open' : ''}
          aria-label={group.title}
          style={{ '--hue': group.colour }}
        >
          <p class="named">
            <Heading {...group} />
          </p>
          <div>
            {group.buttons.map((button) => (
              <LineButton key={button.line} button={button} press={press} kind="card" />
            ))}
          </div>
        </fieldset>
      ))}
      <div class={isOwned ? `groups ${crowding(groups)}` : `groups kinds-${groups.length}`}>
        {groups.map((group) => (
          <button
            key={group.title}
            type="button"
            class="named"
            style={{ '--hue': group.colour }}
            aria-expanded={group.title === open}
            onClick={() => setOpened(group.title === open ? '' : group.title)}
          >
            <Heading {...group} />
          </button>
        ))}
      </div>
    </div>
  );
}

/** Cards and buttons. Dice and forms are left to the caller. */
export function Controls({
  controls,
  press,
}: {
  readonly controls: readonly Control[];
  readonly press: OnTap;
}): JSX.Element {
  return (
    <>
      {controls.map((control, index) => {
        if (control.kind === 'cards') return <CardGroups key={index} groups={control.groups} press={press} />;
        if (control.kind !== 'buttons') return null;
        return (
          <div key={index} class={`buttons ${crowding(control.buttons)}`}>
            {control.buttons.map((button) => (
              <LineButton key={button.line} button={button} press={press} />
            ))}
          </div>
        );
      })}
    </>
  );
}
