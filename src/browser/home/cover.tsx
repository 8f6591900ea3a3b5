import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { describeImprint } from '../../core/editions.js';
import type { Game } from '../../core/game.js';
import { useLoaded, useLook, usePage } from '../../web/page/context.js';
import { loadFace } from '../../web/page/look.js';
import { Emblem } from '../../web/page/marks.js';
import { SHELF } from '../../web/shelf-names.js';
import { useOfferedDesign } from '../design.js';
import { SCREENS } from '../screens.js';
import { shelfUrl } from '../shelf.js';
import { NewGame } from './new-game.js';

/** A game's box lid, in its own colours and face, with all that can be done with it. */
export function Cover({ game }: { readonly game: Game }): JSX.Element {
  const { host, sheets } = usePage();
  const look = useLook(host.connection, game.id);
  const offered = useOfferedDesign();
  const design = offered?.game === game ? offered.design : {};
  const title = design.title ?? game.title;
  const picture = useLoaded(async () => shelfUrl(SHELF.cover(game.id), 'image/svg+xml'), game.id);
  const face = look.faces?.title;
  useLayoutEffect(() => {
    if (face) loadFace(face, host.fontUrl);
  }, [face]);
  const colours = Object.entries(look.palette ?? {}).map(([name, colour]) => [`--lid-${name}`, colour]);
  const facts = [
    title !== game.title && game.title,
    describeImprint(design),
    `${game.players.min} to ${game.players.max} players`,
    `by ${game.credit.author}`,
  ];
  return (
    <section class="cover" aria-label={title} style={Object.fromEntries(colours)}>
      <button type="button" class="lid" onClick={() => sheets.open(`New game of ${title}`, <NewGame game={game.id} />)}>
        <span class="scenery">{picture && <img src={picture} alt="" decoding="async" />}</span>
        <span class="plate">
          <Emblem look={look} />
          <span class="words">
            <b style={{ fontFamily: face && `"${face}", var(--text-face)` }}>{title}</b>{' '}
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
