import type { JSX } from 'preact';
import type { TabProps } from '../tab.js';

export function CardsTab({ editing }: TabProps): JSX.Element {
  return <p>{editing.rules.deck?.length} kinds of card</p>;
}
