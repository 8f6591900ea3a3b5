import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { describeVersion } from '../../core/design/editions.js';
import type { Game } from '../../core/game.js';
import { usePage } from '../../web/page/context.js';
import { useLoaded } from '../../web/page/loading.js';
import { loadFace, useLook } from '../../web/page/look.js';
import { Emblem } from '../../web/page/marks.js';
import { painted } from '../../web/page/taps/timing.js';
import { SHELF } from '../../web/shelf-names.js';
import { type OfferedDesign, useOfferedDesign } from '../design.js';
import { SCREENS } from '../screens.js';
import { isOnShelf, shelfUrl } from '../shelf.js';
import { NewGame } from './new-game.js';

/** In characters. A longer title is set smaller. */
const LONG_TITLE = 20;

/** The designer's own picture, by its name on the shelf. */
function packedCover({ pictures: { cover }, chosen }: OfferedDesign): string | undefined {
  const name = cover && !chosen ? SHELF.picture(cover.source) : undefined;
  return name !== undefined && isOnShelf(name) ? name : undefined;
}

/** A browser tells a PNG and a JPEG by their contents. */
function pictureUrl(name: string): string {
  return shelfUrl(name, /\.svg$/i.test(name) ? 'image/svg+xml' : '');
}

/** A game's card on the first screen, styled like its box lid, with its buttons. */
export function Cover({ game }: { readonly game: Game }): JSX.Element {
  const { host, sheets } = usePage();
  const look = useLook(host.connection, game.id);
  const offered = useOfferedDesign();
  const design = offered?.game === game ? offered.design : {};
  const title = design.title ?? game.title;
  const own = offered?.game === game ? packedCover(offered) : undefined;
  // Only once the rest of the screen is up, since unpacking it takes a moment.
  const picture = useLoaded(() => painted().then(() => pictureUrl(own ?? SHELF.cover(game.id))), own);
  const face = look.faces?.title;
  useLayoutEffect(() => {
    if (face) loadFace(face, host.fontUrl);
  }, [face]);
  const colours = Object.entries(look.palette ?? {}).map(([name, colour]) => [`--lid-${name}`, colour]);
  const facts = [
    describeVersion(design),
    `${game.players.min} to ${game.players.max} players`,
    `${title === game.title ? '' : `based on ${game.title} `}by ${game.credit.author}`,
  ];
  return (
    <section class="cover" aria-label={title} style={Object.fromEntries(colours)}>
      <button type="button" class="lid" onClick={() => sheets.open(`New game of ${title}`, <NewGame game={game.id} />)}>
        <span class="scenery">{picture && <img class={own && 'own'} src={picture} alt="" decoding="async" />}</span>
        <span class="plate">
          <Emblem look={look} />
          <span class="words">
            <b
              class={title.length > LONG_TITLE ? 'long' : ''}
              style={{ fontFamily: face && `"${face}", var(--text-face)` }}
            >
              {title}
            </b>{' '}
            <small>{facts.filter(Boolean).join(' · ')}</small>
          </span>{' '}
          <span class="play">Play</span>
        </span>
      </button>
      <div class="ways">
        {SCREENS.map(({ title: way, Screen }) => (
          <button key={way} type="button" onClick={() => sheets.open(way, <Screen game={game.id} />)}>
            {way}
          </button>
        ))}
      </div>
    </section>
  );
}
