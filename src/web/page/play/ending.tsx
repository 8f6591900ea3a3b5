import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { usePage } from '../context.js';
import { FeedbackButton } from '../sheets/feedback.js';
import { useGameRequest } from '../sheets/games.js';
import { Question } from './question.js';

/** What follows a win. The foot of the page, where the winning tap fell, stays empty until Rematch is tapped. */
export function Ending({ isSaved }: { readonly isSaved: boolean }): JSX.Element {
  const { AfterGame } = usePage().host;
  const request = useGameRequest();
  const [isAsking, setAsking] = useState(false);
  const whereabouts = isSaved ? 'is saved, under Menu → Games' : 'is not saved';
  if (isAsking) {
    return (
      <Question
        text={`Play again with the same players and rules? This game ${whereabouts}.`}
        yes="Start the rematch"
        agree={() => request({ type: 'rematch' }, 'The rematch')}
        decline={() => setAsking(false)}
      />
    );
  }
  return (
    <div class="keys">
      <div class="choices" style={{ '--across': 2 }}>
        <FeedbackButton />
        <button type="button" class="primary" onClick={() => setAsking(true)}>
          Rematch
        </button>
        {AfterGame && <AfterGame />}
      </div>
    </div>
  );
}
