import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Button, CardGroup, Control } from '../../../referee/panel.js';
import { Icon, SeatMark } from '../marks.js';
import { ShortName } from './players.js';

/** A hand this small is laid out whole. */
const FEW_CARDS = 6;
/** So many groups are all open on a large screen. */
const FEW_GROUPS = 3;

type Press = (button: Button) => void;

/** A dimmed button stays tappable, to give its reason. */
export function LineButton(props: {
  readonly button: Button;
  readonly press: Press;
  readonly kind?: string;
}): JSX.Element {
  const { button, press, kind } = props;
  return (
    <button
      type="button"
      class={button.owner === undefined ? kind : 'named'}
      aria-label={[button.label, button.detail].filter(Boolean).join(' ')}
      aria-disabled={button.refusal !== undefined}
      onClick={() => press(button)}
    >
      {button.owner === undefined ? <Icon name={button.icon} /> : <SeatMark seat={button.owner} />}
      {button.owner === undefined ? <span>{button.label}</span> : <ShortName name={button.label} />}{' '}
      {button.detail && <small>{button.detail}</small>}
    </button>
  );
}

function Heading({ group }: { readonly group: CardGroup }): JSX.Element {
  const { owner, icon, title, detail } = group;
  return (
    <>
      {owner === undefined ? <Icon name={icon} /> : <SeatMark seat={owner} />}
      {owner === undefined ? <b>{title}</b> : <ShortName name={title} />} {detail && <small>{detail}</small>}
    </>
  );
}

/** On a small screen the style sheet shows only the open group, above the tabs, so that they never move. */
function CardGroups({ groups, press }: { readonly groups: readonly CardGroup[]; readonly press: Press }): JSX.Element {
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
            <Heading group={group} />
          </p>
          <div>
            {group.buttons.map((button) => (
              <LineButton key={button.line} button={button} press={press} kind="card" />
            ))}
          </div>
        </fieldset>
      ))}
      <div class="groups">
        {groups.map((group) => (
          <button
            key={group.title}
            type="button"
            class="named"
            style={{ '--hue': group.colour }}
            aria-label={[group.title, group.detail].filter(Boolean).join(', ')}
            aria-expanded={group.title === open}
            onClick={() => setOpened(group.title === open ? '' : group.title)}
          >
            <Heading group={group} />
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
  readonly press: Press;
}): JSX.Element {
  return (
    <>
      {controls.map((control, index) => {
        if (control.kind === 'cards') return <CardGroups key={index} groups={control.groups} press={press} />;
        if (control.kind !== 'buttons') return null;
        return (
          <div key={index} class="buttons">
            {control.buttons.map((button) => (
              <LineButton key={button.line} button={button} press={press} />
            ))}
          </div>
        );
      })}
    </>
  );
}
