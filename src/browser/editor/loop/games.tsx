// The games that were played with each version of a design, with their notes and feedback.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { OPEN_NAMES, OPEN_QUESTIONS, SCALE_NAMES, SCALES, TOP_MARK } from '../../../core/feedback.js';
import { capitalised, counted } from '../../../core/words/phrases.js';
import { usePage } from '../../../web/page/context.js';
import { gameOf, type KeptDesign } from '../../designs/design.js';
import { saveFile } from '../../games/files.js';
import type { BrowserStore } from '../../games/store.js';
import { useStoredRoom } from '../../games/use-games.js';
import { Notes } from '../../print/notes.js';
import { SHARED_WORKER } from '../../print/print-worker.js';
import { Reporting } from '../../print/report.js';
import type { Pooled, PooledStage, PoolOrder } from '../../print/worker/pool.js';
import { FigureTable, Lines } from './lists.js';
import { playChanges, presentOf, type Stage, versionsOf } from './stages.js';

async function poolOrder(store: BrowserStore, design: KeptDesign, stages: readonly Stage[]): Promise<PoolOrder> {
  const { game } = design.now;
  await store.readList();
  // A game that came as a file has no design here, and is known by its rules.
  const records = store.list().filter((one) => one.game === game && (one.design?.id ?? design.id) === design.id);
  const saves = records.map(async (record) => {
    const stored = await store.read(record.id);
    return { file: saveFile(record, stored).name, text: stored.text, isOwn: record.design !== undefined };
  });
  return { game, stages: stages.map(({ rules }) => rules), saves: await Promise.all(saves) };
}

function Games({
  pooled,
  title,
  changes,
}: {
  readonly pooled: PooledStage;
  readonly title: string;
  readonly changes?: string;
}): JSX.Element {
  const { saves, notes, corrections, feedback, rows } = pooled;
  const marks = SCALE_NAMES.flatMap((name) => {
    const [{ question, low, high }, { mean }] = [SCALES[name], feedback.marks[name]];
    return mean === null ? [] : `${question} ${mean.toFixed(1)} (1 is “${low}”, ${TOP_MARK} is “${high}”)`;
  });
  const answers = OPEN_NAMES.flatMap((name) => feedback.words[name].map((text) => `${OPEN_QUESTIONS[name]}: ${text}`));
  const counts = [
    counted(saves.length, 'game'),
    counted(feedback.people, 'feedback form'),
    counted(corrections.length, 'correction'),
  ];
  return (
    <article class="stage">
      <h4>{title}</h4>
      {changes && <p>{changes}</p>}
      <p class="hint">{counts.join(', ')}</p>
      <h5>Notes</h5>
      <Lines
        lines={notes.map(({ save, round, text }) => `${text} (game ${save}, round ${round})`)}
        otherwise="None. During a game, add one from its menu."
      />
      <h5>Feedback</h5>
      <Lines lines={[...answers, ...marks]} otherwise="None. The questions are asked when a game ends." />
      <FigureTable label={`Games of ${title}`} rows={rows} />
    </article>
  );
}

export function GamesPlayed({ design }: { readonly design: KeptDesign }): JSX.Element {
  const { sheets } = usePage();
  const { store } = useStoredRoom();
  const [found, setFound] = useState<
    (Pooled & { readonly order: PoolOrder; readonly known: readonly Stage[] }) | Error
  >();
  useEffect(() => {
    let isWanted = true;
    const known = [...versionsOf(design), presentOf(design) ?? []].flat();
    poolOrder(store, design, known)
      .then(async (order) => ({ ...(await SHARED_WORKER.run('pool', order)), order, known }))
      .catch((error: Error) => error)
      .then((outcome) => isWanted && setFound(outcome));
    return () => {
      isWanted = false;
    };
  }, [design]);

  function list(): JSX.Element {
    if (found === undefined) return <p class="hint">Loading…</p>;
    if (found instanceof Error) return <Notes role="alert" notes={[found.message]} />;
    const { stages, unread, botGames, order, known } = found;
    const latest = known.at(-1);
    return (
      <>
        <Notes notes={unread} />
        {stages.length === 0 ? (
          <p class="hint">
            None yet. Games against bots, games at a table and saves that testers send you all gather here, by version,
            with their notes and feedback.
          </p>
        ) : (
          <button
            type="button"
            onClick={() =>
              sheets.open(
                'Report on the games',
                <Reporting work={(worker, typed) => worker.run('pooledReport', order, typed)} />,
              )
            }
          >
            Report on these games <small>a PDF, with what bots predict beside them</small>
          </button>
        )}
        {stages.toReversed().map((pooled, index) => {
          const stage = known[pooled.stage];
          const since = !stage && latest && playChanges(gameOf(design), pooled.rules, latest.rules);
          const changes = since ? `Changed for ${latest.label}: ${since.join('; ')}.` : undefined;
          return (
            <Games
              key={index}
              pooled={pooled}
              title={capitalised(stage?.label ?? 'a draft that was not kept')}
              changes={changes}
            />
          );
        })}
        {botGames > 0 && <p class="hint">Left out, as played by bots alone: {counted(botGames, 'game')}.</p>}
      </>
    );
  }
  return (
    <section aria-label="Games played">
      <h3>Games played</h3>
      {list()}
    </section>
  );
}
