import type { JSX } from 'preact';
import { AgainstBots } from '../../home/against-bots.js';
import type { TabProps } from '../tab.js';
import { GamesPlayed } from './games.js';

export function PlayTab({ editing: { design } }: TabProps): JSX.Element {
  return (
    <div class="loop playing">
      <section aria-label="Play against bots">
        <h3>Play against bots</h3>
        {design.now.mistake === undefined ? (
          <AgainstBots only={design} />
        ) : (
          <p>This design can be played once its mistake is mended.</p>
        )}
      </section>
      <GamesPlayed design={design} />
    </div>
  );
}
