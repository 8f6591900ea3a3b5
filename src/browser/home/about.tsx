import type { JSX } from 'preact';
import { GAMES } from '../../games/index.js';
import { SHELF } from '../../web/shelf-names.js';
import { textFromShelf } from '../shelf.js';

export function About(): JSX.Element {
  return (
    <>
      <p>
        These are paper games. Print a kit, cut it out and find some dice. Then play on the table, and tap in what you
        roll: the app does the sums and knows the rules.
      </p>
      <p>All of it is in this one page. It sends nothing anywhere, and your games stay in this browser.</p>
      {GAMES.map(({ game: { title, credit } }) => (
        <p key={title}>
          <a href={credit.url} target="_blank" rel="noreferrer">
            {title}
          </a>{' '}
          is by {credit.author} ({credit.licence}).
        </p>
      ))}
      <p>
        The wording, the art and the marked rulings are printplay’s. The drawings are from game-icons.net (CC BY 3.0).
      </p>
      <details>
        <summary>Credits and licences</summary>
        <pre class="licences">{textFromShelf(SHELF.notices)}</pre>
      </details>
    </>
  );
}
