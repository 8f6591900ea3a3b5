import { at } from '../../../core/lists.js';
import { feelings } from '../../../lab/feelings.js';
import type { Breakdown, BreakdownItem, Measure, Watcher } from '../../../lab/study.js';
import { bump, type Histogram, histogram, occurring, type Tally, total, weight } from '../../../lab/tally.js';
import { cardIndex, deckCards, distinctCards } from '../cards.js';
import { cardEffects } from '../effects/carry-out.js';
import type { GetTheKey } from '../game.js';
import { sameCell } from '../map/grid.js';
import type { Rules } from '../rules/declarations.js';
import { ENERGY_TOKENS } from '../rules/rulebook.js';
import type { State } from '../state.js';
import { bounds } from './guide.js';
import { watchSetbacks } from './setbacks.js';
import { playableCards } from './sight.js';
import { watchStillness } from './stillness.js';

export function watch(tally: Tally): Watcher<GetTheKey> {
  const energy = histogram(tally, 'energy');
  const steps = histogram(tally, 'steps');
  const idle = histogram(tally, 'idle');
  const drawn = histogram(tally, 'drawn');
  const played = histogram(tally, 'played');
  const emptyPush = histogram(tally, 'emptyPush');
  const stillness = watchStillness(histogram(tally, 'still'));
  const setbacks = watchSetbacks(tally);
  let peak = 0;
  let atFirstRoll: State['players'] | undefined;
  return {
    see(step) {
      const { state, events } = step;
      stillness.see(step);
      setbacks.see(step);
      for (const event of events) {
        if (event.type === 'rolled') {
          atFirstRoll ??= state.players;
          bump(energy, event.energy);
          bump(steps, event.steps);
          bump(idle, Number(event.steps === 0 && playableCards(state, event.seat).length === 0));
          peak = Math.max(
            peak,
            state.players.reduce((held, player) => held + player.energy, 0),
          );
        } else if (event.type === 'drew') {
          for (const card of event.cards) bump(drawn, cardIndex(card));
        } else if (event.type === 'played' || event.type === 'shielded') {
          bump(played, cardIndex(event.card));
          if (event.type === 'played' && state.push !== null)
            bump(emptyPush, Number(events.every((other) => other.type !== 'pushed' || sameCell(other.from, other.to))));
        }
      }
    },
    finish(state) {
      stillness.finish(state);
      setbacks.finish(state);
      bump(histogram(tally, 'peakEnergy'), peak);
      if (state.phase !== 'over') return;
      const [started, wonFrom] = [histogram(tally, 'started'), histogram(tally, 'wonFrom')];
      const [dealt, wonWith] = [histogram(tally, 'dealt'), histogram(tally, 'wonWith')];
      for (let seat = 0; seat < state.players.length; seat++) {
        const won = Number(state.winners.includes(seat));
        const column = state.players[seat]?.start?.[0] ?? 0;
        bump(started, column);
        bump(wonFrom, column, won);
        // Later draws would mislead: whoever plays most cards draws most.
        const hand = atFirstRoll?.[seat]?.hand ?? [];
        for (let place = 0; place < hand.length; place++) {
          const card = at(hand, place);
          if (hand.indexOf(card) < place) continue;
          bump(dealt, cardIndex(card));
          bump(wonWith, cardIndex(card), won);
        }
      }
    },
  };
}

export function measures(tally: Tally, games: number, players: number): Measure[] {
  const { idle, still, emptyPush, peakEnergy } = tally;
  return [
    ...feelings(tally, 'steps', bounds(players)),
    { name: 'turns', label: 'Turns a game', kind: 'mean', count: total(idle), of: games },
    {
      name: 'idleTurns',
      label: 'Turns with nothing to do',
      kind: 'share',
      count: total(idle, 1),
      of: total(idle),
      weakness: (share) => `${share} of turns give no steps and no card that can be paid for`,
    },
    {
      name: 'turnsMovingNobody',
      label: 'Turns in which no pawn moved',
      kind: 'share',
      count: total(still, 1),
      of: total(still),
      weakness: (share) => `no pawn moves in ${share} of turns`,
    },
    {
      name: 'pushesMovingNobody',
      label: 'Pushes that moved nobody',
      kind: 'share',
      count: total(emptyPush, 1),
      of: total(emptyPush),
      weakness: (share) => `${share} of pushes move nobody`,
    },
    { name: 'peakEnergy', label: 'Peak energy on the table, mean', kind: 'mean', count: weight(peakEnergy), of: games },
    {
      name: 'tokensRunOut',
      label: `Games needing over ${ENERGY_TOKENS} tokens`,
      kind: 'share',
      count: total(peakEnergy, ENERGY_TOKENS + 1),
      of: games,
      weakness: (share) => `${share} of games need more than the ${ENERGY_TOKENS} energy tokens`,
    },
  ];
}

export function breakdowns(tally: Tally, rules: Rules): Breakdown[] {
  const { started, wonFrom = [], drawn, played, dealt, wonWith } = tally;
  const byCard = (counts: Histogram = [], totals: Histogram = []): BreakdownItem[] =>
    distinctCards(deckCards(rules.deck)).map((card) => ({
      label: card,
      count: counts[cardIndex(card)] ?? 0,
      of: totals[cardIndex(card)] ?? 0,
      isUntried: cardEffects(rules.deck, card).length === 0,
    }));
  return [
    {
      name: 'winsByStartColumn',
      title: 'Wins by start column',
      rows: occurring(started).map(([column, of]) => ({ label: String(column), count: wonFrom[column] ?? 0, of })),
      unfair: (column, share, fair) => `a start in column ${column} wins ${share} of its games; fair is ${fair}`,
    },
    {
      name: 'cardUse',
      title: 'How often each card is played, once drawn',
      rows: byCard(played, drawn),
      seldom: {
        label: 'Least-played card',
        finding: (card, share) => `${card} is played ${share} of the times it is drawn`,
      },
    },
    {
      name: 'winsByFirstCard',
      title: 'Wins with each card in the first hand',
      rows: byCard(wonWith, dealt),
      decisive: (card, share, fair) =>
        `${card} is too strong: a player who is dealt it wins ${share} of games; fair is ${fair}`,
    },
  ];
}
