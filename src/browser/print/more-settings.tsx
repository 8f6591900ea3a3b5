import type { JSX } from 'preact';
import type { Game } from '../../core/game.js';
import { range } from '../../core/lists.js';
import { counted } from '../../core/words/phrases.js';
import { DEFAULT_OPTIONS } from '../../print/options.js';
import { BACKS, CARD_SIZES, INKS, PAPERS, Setting, type Settings } from './settings.js';

const BOARDS = Object.fromEntries(
  [1, 2, 4, 6, 8].map((count) => [count, `The largest that fits ${counted(count, 'sheet')}`]),
);
const PARTS = { board: 'Only the board', pieces: 'Only the pieces', rules: 'Only the rules' };
const CARD_PARTS = { cards: 'Only the cards', box: 'Only a tuck box for the cards' };

/** The folded section's heading names each setting that is in use, so that none is forgotten. */
const FOLDED = {
  only: 'parts',
  boardSheets: 'board',
  cell: 'cell',
  cardSize: 'card size',
  backOffset: 'shift',
  bleed: 'bleed',
  margin: 'margin',
  link: 'code',
};
const FOR_CARDS = ['cardSize', 'backOffset', 'bleed'];

function MoreSettings({ of, hasCards }: { readonly of: Settings; readonly hasCards: boolean }): JSX.Element {
  const parts = { ...PARTS, ...(hasCards && CARD_PARTS) };
  const chosen = Object.entries(FOLDED)
    .filter(([name]) => of.typed[name as keyof typeof FOLDED] && (hasCards || !FOR_CARDS.includes(name)))
    .map(([, words]) => words);
  return (
    <details class="variants">
      <summary>
        More ways to print <small>{chosen.join(' · ')}</small>
      </summary>
      <Setting of={of} name="only" flag="--only" label="Parts" usual="The whole kit" options={parts} />
      <Setting of={of} name="boardSheets" flag="--board-sheets" label="Board" usual="The usual size" options={BOARDS} />
      <Setting of={of} name="cell" flag="--cell" label="Or a cell's size, in mm" usual="As large as fits" />
      {hasCards && (
        <>
          <Setting of={of} name="cardSize" flag="--card-size" label="Card size" options={CARD_SIZES} />
          <Setting of={of} name="backOffset" flag="--back-offset" label="Shift the backs, in mm" usual="0,0" />
          <Setting of={of} name="bleed" flag="--bleed" label="Art beyond the cut, in mm" usual="0" />
        </>
      )}
      <Setting of={of} name="margin" flag="--margin" label="Margin, in mm" usual={String(DEFAULT_OPTIONS.margin)} />
      <Setting of={of} name="link" flag="--link" label="The app's address, for a QR code" usual="None" />
    </details>
  );
}

/** All that can be chosen about a kit, for a form. */
export function KitSettings({ of: settings, game }: { readonly of: Settings; readonly game: Game }): JSX.Element {
  const hasCards = game.rulebook.deck !== undefined;
  const players = Object.fromEntries(
    range(game.players.min, game.players.max).map((count) => [count, `${count} players`]),
  );
  return (
    <>
      <div class="pairs">
        <Setting of={settings} name="players" label="Pieces for" usual="Any number" options={players} />
        <Setting of={settings} name="paper" label="Paper" options={PAPERS} />
        <Setting of={settings} name="ink" label="Ink" options={INKS} />
        {hasCards && <Setting of={settings} name="backs" label="Card backs" options={BACKS} />}
      </div>
      <MoreSettings of={settings} hasCards={hasCards} />
    </>
  );
}
