import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { range } from '../../../core/lists.js';
import { capitalised, grouped } from '../../../core/words/phrases.js';
import type { Advice } from '../../../lab/findings/advice.js';
import { useAnswer, usePage } from '../../../web/page/context.js';
import { useKept } from '../../../web/page/kept.js';
import { telling } from '../../games/use-games.js';
import type { Progress } from '../../print/messages.js';
import { Notes } from '../../print/notes.js';
import { PrintWorker } from '../../print/print-worker.js';
import type { TrialOrder, TrialSettings, Tried } from '../../print/worker/trial.js';
import { Watched } from '../../watched.js';
import type { TabProps } from '../tab.js';
import { followAdvice } from './follow-advice.js';
import { Results } from './results.js';
import { playChanges, presentOf, stagesBefore } from './stages.js';

const GAME_COUNTS = [200, 1000, 10_000, 50_000];
const NOTHING = 'nothing';
const STARTING: Progress = { doing: 'Bots are playing', share: 0 };

const progress = new Watched(STARTING);
/** It is kept between visits, since it remembers the games of earlier versions. */
const worker = new PrintWorker((now) => progress.set(now));

type Outcome = Tried | Error | 'cancelled';

/** Plays whenever the order changes. Leaving the tab ends the work. */
function useTrial(
  order: TrialOrder | undefined,
): [outcome: Outcome | undefined, cancel: () => void, again: () => void] {
  const [attempt, setAttempt] = useState(0);
  const key = JSON.stringify([order, attempt]);
  const [done, setDone] = useState<{ readonly key: string; readonly outcome: Outcome }>();
  const isCancelled = done?.key === key && done.outcome === 'cancelled';
  useEffect(() => {
    if (order === undefined || isCancelled) return undefined;
    let isWanted = true;
    const finish = (outcome: Outcome): void => {
      if (isWanted) setDone({ key, outcome });
      isWanted = false;
    };
    progress.set(STARTING);
    worker.run('trial', order).then(finish, finish);
    return () => {
      if (isWanted) worker.stop();
      isWanted = false;
    };
  }, [key, isCancelled]);
  const outcome = done?.key === key ? done.outcome : undefined;
  return [outcome, () => setDone({ key, outcome: 'cancelled' }), () => setAttempt(attempt + 1)];
}

function Playing(): JSX.Element {
  const { doing, share } = progress.use();
  return (
    <label>
      {doing}…
      <progress value={share} />
    </label>
  );
}

interface PickProps {
  readonly label: string;
  readonly value: string | number;
  readonly options: readonly (readonly [value: string | number, words: string])[];
  choose(value: string): void;
}

function Pick({ label, value, options, choose }: PickProps): JSX.Element {
  return (
    <label>
      {label}
      <select value={value} onChange={({ currentTarget }) => choose(currentTarget.value)}>
        {options.map(([one, words]) => (
          <option key={one} value={one}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

interface SettingsProps {
  readonly settings: Required<TrialSettings>;
  readonly game: TabProps['editing']['game'];
  set(changed: Partial<TrialSettings>): void;
}

function MoreSettings({ settings, game, set }: SettingsProps): JSX.Element {
  const kinds = useAnswer(undefined, 'lobby')?.games.find(({ id }) => id === game.id)?.bots ?? [];
  function setSeed({ currentTarget: input }: { readonly currentTarget: HTMLInputElement }): void {
    if (input.reportValidity()) set({ seed: input.valueAsNumber });
  }
  return (
    <details class="trial-more">
      <summary>Games, bots and seed</summary>
      <div class="trial-settings">
        <Pick
          label="Games"
          value={settings.games}
          options={GAME_COUNTS.map((count) => [count, grouped(count)])}
          choose={(count) => set({ games: Number(count) })}
        />
        <Pick
          label="Kind of bot"
          value={settings.bots[0] ?? ''}
          options={kinds.map((kind) => [kind, kind === 'planner' ? 'Planner (slow)' : capitalised(kind)])}
          choose={(kind) => set({ bots: [kind] })}
        />
        <label>
          Seed, for the same dice again
          <input
            type="number"
            required
            min={0}
            max={Number.MAX_SAFE_INTEGER}
            defaultValue={settings.seed}
            onChange={setSeed}
          />
        </label>
        <label class="tick">
          <input type="checkbox" checked={settings.ladder} onChange={() => set({ ladder: !settings.ladder })} />
          See how much skill counts (slow)
        </label>
      </div>
    </details>
  );
}

/** Bots play the design as soon as the tab is opened, and again after each change. */
export function TryTab({ editing }: TabProps): JSX.Element {
  const { game, design } = editing;
  const { client } = usePage();
  const [chosen, keep] = useKept<Partial<TrialSettings>>('trial', game.id);
  const settings = { players: 4, games: 1000, seed: 1, bots: ['racer'], ladder: false, ...chosen };
  const [besideLabel, setBeside] = useState<string>();
  const [followed, setFollowed] = useState<{ readonly words: string; readonly from: string }>();
  const status = useRef<HTMLDivElement>(null);
  const { now, earlier } = useMemo(() => {
    const now = presentOf(design);
    const earlier = now
      ? stagesBefore(now).map((one) => ({ ...one, changes: playChanges(game, one.rules, now.rules) }))
      : [];
    return { now, earlier };
  }, [design]);
  const before = earlier.find(({ label, changes }) => (besideLabel ? label === besideLabel : changes.length > 0));
  const named = ({ label, rules }: NonNullable<typeof now>) => ({ label, rules });
  const [outcome, cancel, again] = useTrial(
    now && { game: game.id, now: named(now), before: before && named(before), settings },
  );
  if (now === undefined) return <p>Bots can try this design once its mistake is mended.</p>;

  const set = (changed: Partial<TrialSettings>): void => keep({ ...chosen, ...changed });
  function follow(advice: Advice): void {
    void telling(client, () => followAdvice(editing, advice));
    setFollowed({ words: advice.change, from: design.now.stamp });
    status.current?.focus();
  }
  const isTried = typeof outcome === 'object' && !(outcome instanceof Error);
  return (
    <div class="loop">
      <div class="trial-settings">
        <Pick
          label="Players"
          value={settings.players}
          options={range(game.players.min, game.players.max).map((count) => [count, String(count)])}
          choose={(count) => set({ players: Number(count) })}
        />
        <Pick
          label="Compare with"
          value={before?.label ?? NOTHING}
          options={[...earlier.map(({ label }) => label), NOTHING].map((label) => [label, capitalised(label)])}
          choose={setBeside}
        />
        <MoreSettings settings={settings} game={game} set={set} />
      </div>
      <div ref={status} class="trial-status" tabIndex={-1}>
        <p role="status">
          {followed && followed.from !== design.now.stamp && <b>Changed: {followed.words} </b>}
          {outcome === 'cancelled' && 'Cancelled.'}
          {isTried &&
            `Bots played ${grouped(settings.games)} games of ${now.label}${before ? `, and as many of ${before.label}` : ''}, with seed ${settings.seed}. People will play differently.`}
        </p>
        {outcome === undefined && <Playing />}
        {!isTried && (
          <button type="button" class={outcome && 'primary'} onClick={outcome ? again : cancel}>
            {outcome ? 'Try again' : 'Cancel'}
          </button>
        )}
      </div>
      {outcome instanceof Error && <Notes role="alert" notes={[outcome.message]} />}
      {isTried && <Results tried={outcome} now={now.label} before={before} follow={follow} />}
    </div>
  );
}
