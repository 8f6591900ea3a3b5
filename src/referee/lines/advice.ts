// `hand` and `hint`: the two questions that show a player what only they can see.
import { type Work, wantsDice } from '../../core/bots.js';
import { chanceAt } from '../../core/chance.js';
import { type Choice, isLuck } from '../../core/choices.js';
import { seenBy } from '../../core/game.js';
import { at } from '../../core/lists.js';
import { type PlayerId, seatOf } from '../../core/players/seating.js';
import { ok } from '../../core/result.js';
import { listed } from '../../core/words/phrases.js';
import { parsePlayer } from '../grammar.js';
import type { Table } from '../table.js';
import { inFocus, peopleDue, seated, whyClosed } from './access.js';
import { type Context, type Plan, type Reply, refused } from './reply.js';

export function planHand(table: Table, typed: string, context: Context): Plan {
  const { game, notation, history } = table;
  const { state } = history;
  const due = inFocus(table, context) ?? peopleDue(table)[0];
  const player = typed === '' && due !== undefined ? ok(due) : parsePlayer(typed, game.seating(state));
  if (!player.ok) return refused('bad-input', player.error);
  const closed = whyClosed(table, player.value, context);
  if (closed) return refused('not-allowed', `${closed} That hand is not shown.`);
  const hand = game.secrets?.hand(state, player.value);
  if (hand === undefined)
    return refused(
      'not-allowed',
      game.secrets ? "The referee can't see hands at this table, where it doesn't deal." : 'This game has no hands.',
    );
  const cards = hand.map((card) => notation.describeCard?.(table.setup.rules, card) ?? card);
  return {
    reply: {
      kind: 'told',
      lines: [`${seated(table, state, player.value).name} holds ${listed(cards) || 'no cards'}.`],
      hand,
    },
  };
}

function* thinkFor(table: Table, player: PlayerId, own: readonly Choice[]): Work<Reply> {
  const { game, notation, history, bots } = table;
  const seen = seenBy(game, history.state, player);
  const seat = seatOf(game.seating(seen), player);
  const picks = own.filter((choice) => choice.kind === 'pick' && choice.by.length === 1);
  // The table's seed is a secret, so a hint doesn't use it.
  const chance = chanceAt(0, 'hint', history.moves.length);
  const decision = picks.length > 0 ? yield* bots.decide(bots.best, seen, seat, chance) : undefined;
  const luck = own.filter(isLuck).find(({ role }) => role === undefined);
  const told = (hint: string, reason: string): Reply => ({
    kind: 'told',
    lines: [`Try "${hint}". ${reason}`.trim()],
    hint,
  });
  if (luck && (decision === undefined || wantsDice(decision))) {
    const why =
      picks.length > 0
        ? 'The dice are worth the risk.'
        : 'There is nothing to choose yet: that leaves it to the referee.';
    return told(luck.type, why);
  }
  const declined = own.find(({ role }) => role === 'awaited');
  const action =
    decision && !wantsDice(decision)
      ? decision
      : declined && 'actions' in declined
        ? at(declined.actions, 0)
        : undefined;
  if (action === undefined) return { kind: 'told', lines: ['Nothing is worth doing just now.', notation.due(seen)] };
  return told(notation.format(action, seen), bots.reason(seen, seat, action) ?? 'It is what the best bot would do.');
}

export function planHint(table: Table, context: Context): Plan {
  const { game, notation, history } = table;
  const { state } = history;
  if (game.view(state).winners.length > 0) return refused('game-over', notation.due(state));
  const player = inFocus(table, context);
  const choices = player === undefined ? [] : game.choices(seenBy(game, state, player), context.viewer?.own);
  const own = choices.filter(({ by }) => player !== undefined && by.includes(player));
  if (player === undefined || own.every(({ role, kind }) => role === 'optional' && kind !== 'pick'))
    return refused('not-allowed', `You have nothing to choose just now. ${notation.due(state)}`);
  return { reply: { kind: 'told', lines: [] }, think: () => thinkFor(table, player, own) };
}
