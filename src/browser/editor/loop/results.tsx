import type { JSX } from 'preact';
import { capitalised } from '../../../core/words/phrases.js';
import type { Advice } from '../../../lab/findings/advice.js';
import { Notes } from '../../print/notes.js';
import type { TrialFindings, Tried } from '../../print/worker/trial.js';
import { FigureTable, Lines } from './lists.js';

interface Props {
  readonly tried: Tried;
  /** The label of what was tried. */
  readonly now: string;
  readonly before?: { readonly label: string; readonly changes: readonly string[] };
  follow(advice: Advice): void;
}

function WorthChanging({ tried: { now }, follow }: Props): JSX.Element {
  const otherwise =
    now.findings.length > 0
      ? 'No one change is known to mend the findings below.'
      : 'Nothing: bots found no weakness. Try it with people.';
  return (
    <section aria-label="Most worth changing">
      <h3>Most worth changing</h3>
      {now.advice.length === 0 ? (
        <p>{otherwise}</p>
      ) : (
        <ol class="worth">
          {now.advice.map((advice, place) => (
            <li key={advice.change}>
              <b id={`advice-${place}`}>
                {place + 1}. {advice.change}
              </b>
              <p>{advice.why}</p>
              <button type="button" aria-describedby={`advice-${place}`} onClick={() => follow(advice)}>
                Make this change
              </button>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}

function Charts({ tried: { charts, colours }, now, before }: Props): JSX.Element | null {
  if (charts.length === 0) return null;
  return (
    <section aria-label="Charts">
      <h3>Charts</h3>
      <div class="charts" style={{ '--hue': colours.now, '--earlier': colours.earlier }}>
        {charts.map(({ title, svg, alt, isWide }) => (
          <figure key={title} class={isWide ? 'many-bars' : undefined}>
            <figcaption>
              <b>{title}</b>
              {before && (
                <span class="chart-key">
                  <span class="bar-before">{capitalised(before.label)}</span> <span>{capitalised(now)}</span>
                </span>
              )}
            </figcaption>
            <div tabIndex={isWide ? 0 : undefined}>
              <img src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={alt} />
            </div>
          </figure>
        ))}
      </div>
    </section>
  );
}

function Found({
  label,
  found: { findings, ladder },
}: {
  readonly label: string;
  readonly found: TrialFindings;
}): JSX.Element {
  return (
    <section aria-label={`Findings of ${label}`}>
      <h3>Findings of {label}</h3>
      <Lines lines={findings} otherwise="No gap of over two points stands out from chance." />
      {ladder && (
        <>
          <h4>How much skill counts</h4>
          <p>{ladder.verdict}</p>
          <FigureTable label={`Skill in ${label}`} rows={ladder.rows} />
        </>
      )}
    </section>
  );
}

export function Results(props: Props): JSX.Element {
  const { tried, now, before } = props;
  return (
    <>
      <Notes notes={tried.now.caveats} />
      {before && (
        <div class="two-columns">
          <section aria-label="What you changed">
            <h3>What you changed since {before.label}</h3>
            <Lines lines={before.changes} otherwise="No rule and no card." />
          </section>
          <section aria-label="What that did">
            <h3>What that did</h3>
            <Lines
              lines={tried.differences}
              otherwise="Nothing stands out from chance. More games can show a smaller difference."
            />
          </section>
        </div>
      )}
      <WorthChanging {...props} />
      <Charts {...props} />
      <div class="two-columns">
        <Found label={now} found={tried.now} />
        {before && tried.before && <Found label={before.label} found={tried.before} />}
      </div>
      <section aria-label="All the figures">
        <h3>All the figures</h3>
        <FigureTable label="Figures" rows={tried.rows} />
      </section>
    </>
  );
}
