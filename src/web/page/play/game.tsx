import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Aside } from '../../../referee/panel.js';
import type { Moments, TableSnapshot } from '../../protocol.js';
import { usePage } from '../context.js';
import { useKept } from '../kept.js';
import { Notice } from '../notice.js';
import { Board } from './board.js';
import { HintedLine } from './controls.js';
import { Dock } from './dock.js';
import { Ending } from './ending.js';
import { Guide } from './guide.js';
import { useLooking } from './hand.js';
import { Players } from './players.js';
import { HintButton, Prompt } from './prompt.js';
import { RollButton } from './rolling.js';
import { lacksSeat, SeatOffer } from './seats.js';
import { Earlier, Story } from './story.js';
import { tableAt, useTelling } from './telling.js';

const WHOSE = { prompt: 'Whose phone is this?', hint: 'It will show that player’s cards alone.' };

/** Most controls go when they are tapped, and taking away one that has the focus lays the page out twice more. */
function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

/** State that is forgotten when the game changes. */
function useMomentary<Value>(moment: string): [Value | undefined, (value: Value | undefined) => void] {
  const [held, setHeld] = useState<{ readonly value: Value | undefined; readonly moment: string }>();
  return [held?.moment === moment ? held.value : undefined, (value) => setHeld({ value, moment })];
}

/** The parts are the cells of one grid, which game.css lays out. Only the board gives way. */
export function Game(props: { readonly table: TableSnapshot; readonly moments: Moments }): JSX.Element {
  const { moments } = props;
  const { client, sheets, host } = usePage();
  const looking = useLooking(props.table, moments);
  const { beat, moved, skip } = useTelling(props.table, moments.step);
  const table = beat ? tableAt(props.table, beat) : looking.table;
  const { scene, luck, hasChoice, lessons } = table.screen;
  const main = useRef<HTMLElement>(null);
  const [isLarge, setLarge] = useState(false);
  const [line, setLine] = useKept<string>('picked', moments.exact);
  const [isShared, setShared] = useKept<boolean>('shared', moments.game);
  const [hasRealDice, setRealDice] = useKept<boolean>('real-dice', moments.game);
  const [aside, setAside] = useMomentary<Aside>(`${moments.exact} ${looking.name}`);
  const [hinted, setHinted] = useMomentary<string>(`${moments.exact} ${looking.name}`);
  const choice = aside ? aside.choice : scene?.choice;
  const spot = choice?.spots.find((candidate) => candidate.line === line);
  const hidden = sheets.stack.length > 0;
  const isWon = table.state.winners.length > 0;
  const isOffering = host.connection.seats !== undefined && !isShared && !isWon && !beat && lacksSeat(table);
  const pad = isOffering ? undefined : (aside ?? table.screen).controls.find((control) => control.kind === 'dice');
  const isRefereeRolling = luck !== undefined && !hasRealDice && table.state.players.some(({ bot }) => bot);

  // A change may take away the focused button, and the keyboard must not be left with nothing.
  useEffect(() => {
    if (!hidden && !main.current?.contains(document.activeElement) && !document.activeElement?.closest('header'))
      main.current?.focus({ preventScroll: true });
  }, [moments.exact, aside, hidden, beat === undefined, looking.name]);

  function pick(picked: string): void {
    if (picked && client.notice) client.tell('');
    setLine(picked);
  }
  function point(advised: string): void {
    setHinted(advised);
    setLine(advised);
  }
  function dock(): JSX.Element {
    if (isWon) return <Ending isSaved={table.saved} />;
    if (isOffering) return <SeatOffer table={table} decline={() => setShared(true)} />;
    if (beat)
      return (
        <div class="actions">
          <button type="button" class="skip" onClick={() => client.isRepeat || skip()}>
            Skip
          </button>
        </div>
      );
    return (
      <Dock
        looking={looking}
        moments={moments}
        picked={spot && { ...spot, label: `${choice?.verb} ${spot.label}` }}
        aside={aside}
        setAside={setAside}
        takeRealDice={isRefereeRolling ? () => setRealDice(true) : undefined}
      />
    );
  }

  const classes = [
    'game',
    !scene && 'boardless',
    isLarge && 'large',
    isWon && 'won',
    (pad || beat) && 'rolling',
    (beat || (pad && isRefereeRolling)) && 'wordy',
    pad && !pad.patterns && !pad.early && !isRefereeRolling && 'footless',
  ];
  return (
    <main ref={main} class="play" tabIndex={-1} hidden={hidden}>
      <div class={classes.filter(Boolean).join(' ')}>
        <Players table={table} />
        <Earlier table={table} isHeld={beat !== undefined} />
        {scene && (
          <Board
            scene={{ ...scene, choice, zoom: { ...scene.zoom, ...aside?.focus } }}
            blocked={
              beat
                ? 'Wait for the bots, or tap “Skip”.'
                : aside && (choice ? 'Tap one of the dotted cells.' : 'Choose below, or tap “Go back”.')
            }
            pictureKey={table.key}
            picked={spot?.line ?? ''}
            pick={pick}
            // With no board on the table, this is the only sight of how the race stands.
            isOverview={pad !== undefined && isRefereeRolling}
            isLarge={isLarge}
            setLarge={setLarge}
          />
        )}
        {!hidden && <Notice />}
        {lessons && !client.notice && !aside && !isOffering && <Guide game={table.game} lessons={lessons} />}
        <Story table={table} whole={props.table} moved={moved} />
        {/* biome-ignore lint/a11y/noStaticElementInteractions: it only keeps a finger from moving the focus */}
        <div class="dock" onMouseDown={keepFocus}>
          <Prompt
            table={table}
            words={isOffering ? WHOSE : (aside ?? table.screen)}
            seat={isOffering ? -1 : table.screen.seat}
          >
            {looking.name && !looking.isAlone && !beat && (
              <button type="button" onClick={() => looking.look()}>
                Cover
              </button>
            )}
            {hasChoice && !aside && !isOffering && <HintButton player={looking.name} point={point} />}
            {pad && luck && !isRefereeRolling && <RollButton luck={luck} rolled={() => setRealDice(undefined)} />}
          </Prompt>
          <HintedLine.Provider value={hinted}>{dock()}</HintedLine.Provider>
        </div>
      </div>
    </main>
  );
}
