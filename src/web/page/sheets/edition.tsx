import type { JSX } from 'preact';
import { EDITIONS, type Edition } from '../../../core/design/editions.js';
import { capitalised } from '../../../core/words/phrases.js';
import type { GameOffer } from '../../protocol.js';

interface Props {
  readonly offer: GameOffer;
  readonly chosen: Edition;
  choose(edition: Edition): void;
}

export function EditionChoice({ offer: { editions }, chosen, choose }: Props): JSX.Element | null {
  if (editions.length < 2) return null;
  const version = editions.find(({ name }) => name === chosen)?.version;
  return (
    <fieldset class="scale" aria-label="Edition">
      <div>
        {editions.map(({ name }) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === chosen}
            onClick={() => name === chosen || choose(name)}
          >
            {capitalised(name)} edition
          </button>
        ))}
      </div>
      <p class="hint" aria-live="polite">
        {capitalised(EDITIONS[chosen])}.{' '}
        {version === undefined
          ? chosen !== 'original' && `Play with the kit that is stamped “${chosen}”.`
          : `Your design on top of it is version ${version}.`}
      </p>
    </fieldset>
  );
}
