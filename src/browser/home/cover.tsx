import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { describeVersion } from '../../core/design/editions.js';
import { pictureFiles } from '../../core/design/pictures.js';
import type { Game } from '../../core/game.js';
import { usePage } from '../../web/page/context.js';
import { useAddress, useLoaded } from '../../web/page/loading.js';
import { loadFace, useLook } from '../../web/page/look.js';
import { Emblem } from '../../web/page/marks.js';
import { painted } from '../../web/page/taps/timing.js';
import { SHELF } from '../../web/shelf-names.js';
import type { KeptDesign } from '../designs/design.js';
import { fileOf, latestOf, switchTo, useCurrentDesign } from '../designs/store.js';
import { SCREENS } from '../screens.js';
import { shelfUrl } from '../shelf.js';
import { NewGame } from './new-game.js';

/** In characters. A longer title is set smaller. */
const LONG_TITLE = 20;

/** The designer's own picture. A browser tells any kind but SVG by its contents. */
async function ownCover(design: KeptDesign): Promise<Blob> {
  const path = design.now.reading?.pictures.cover?.source ?? '';
  const bytes = await fileOf(design, path);
  return new Blob(bytes ? [bytes as BlobPart] : [], { type: /\.svg$/i.test(path) ? 'image/svg+xml' : '' });
}

/** A game's card on the first screen, styled like its box lid, with its buttons. */
export function Cover({ game }: { readonly game: Game }): JSX.Element {
  const { host, sheets } = usePage();
  const look = useLook(host.connection, game.id);
  const current = useCurrentDesign();
  const kept = latestOf(game);
  const { design = {}, pictures } = kept.now.reading ?? {};
  const title = kept.name ?? design.title ?? (kept.now.reading ? game.title : kept.now.title);
  const cover = pictures?.cover?.source ?? '';
  const hasOwn = kept.now.hashes.has(cover) || (kept.from === 'app' && pictureFiles(pictures ?? {}).includes(cover));
  // Only once the rest of the screen is up, since unpacking either takes a moment.
  const own = useAddress(() => (hasOwn ? painted().then(() => ownCover(kept)) : undefined), hasOwn && kept.now.stamp);
  const usual = useLoaded(() => painted().then(() => shelfUrl(SHELF.cover(game.id), 'image/svg+xml')), undefined);
  const picture = hasOwn ? own : usual;
  function open(name: string, screen: JSX.Element): void {
    if (kept.id !== current.id) void switchTo(kept.id);
    sheets.open(name, screen);
  }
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
      <button type="button" class="lid" onClick={() => open(`New game of ${title}`, <NewGame game={game.id} />)}>
        <span class="scenery">
          {picture && <img class={hasOwn ? 'own' : undefined} src={picture} alt="" decoding="async" />}
        </span>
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
          <button key={way} type="button" onClick={() => open(way, <Screen game={game.id} />)}>
            {way}
          </button>
        ))}
      </div>
    </section>
  );
}
