import { at } from '../../../core/lists.js';
import {
  type Button,
  type Control,
  correctionForm,
  type Panel,
  type Piece,
  playerField,
  type Scene,
} from '../../../referee/panel.js';
import { SIGNS } from '../actions.js';
import { DICE_IN_ROLL, DICE_IN_TARGET } from '../dice.js';
import type { UpperBound } from '../game.js';
import { BAND, SCENE_SIDE, spaceShape } from '../kit/loop.js';
import { canBlackjack } from '../notation/due.js';
import { currentTarget, dueSeat, namesOf, type Race, rollsSoFar, type State, swapChoices } from '../state.js';

const LARGEST_PAWN = 16;

function tieControls(state: State, tied: readonly number[]): Control[] {
  const nameOf = (seat: number): string => at(namesOf(state.race), seat);
  const winners = tied.map(
    (seat): Button => ({ label: nameOf(seat), detail: 'won the tie', line: `winner ${seat + 1}` }),
  );
  const blackjack = canBlackjack(state) ? [{ label: 'Blackjack', detail: 'if all agree', line: 'blackjack' }] : [];
  const signs = tied.map((seat) => ({
    label: nameOf(seat),
    options: SIGNS.map((sign) => ({ label: sign, value: sign })),
  }));
  return [
    { kind: 'buttons', title: 'Settle the tie', buttons: [...winners, ...blackjack] },
    {
      kind: 'form',
      title: 'Let the referee judge the signs',
      parts: ['rps', ...signs],
      submit: 'Throw',
      optional: true,
    },
  ];
}

function controls(state: State): Control[] {
  const { race, stage } = state;
  const due = dueSeat(state) ?? 0;
  const name = at(namesOf(race), due);
  switch (stage.phase) {
    case 'target':
      return [{ kind: 'dice', title: `${name} rolls the target`, command: 'target', count: DICE_IN_TARGET }];
    case 'roll':
      return [{ kind: 'dice', title: `${name} rolls for ${stage.target}`, command: 'roll', count: DICE_IN_ROLL }];
    case 'tie':
      return tieControls(state, stage.tied);
    case 'blackjack':
      return [{ kind: 'dice', title: `${name} hits`, command: 'hit', count: DICE_IN_ROLL, early: 'Add these dice' }];
    case 'swap': {
      const swaps = swapChoices(race, due).map((seat) => ({
        label: at(namesOf(race), seat),
        detail: `space ${race.spaces[seat]}`,
        line: `swap ${seat + 1}`,
      }));
      return [
        {
          kind: 'buttons',
          title: `${name} swaps with`,
          buttons: [...swaps, { label: 'Pass', detail: 'stay put', line: 'pass' }],
        },
      ];
    }
    case 'over':
      return [];
  }
}

/** A pawn alone stands in the middle of its space, and several stand in rows. None spills into the next space. */
function pawns(race: Race): Piece[] {
  const { rules, spaces } = race;
  const places = spaces.map((space) => space % rules.spaces);
  return namesOf(race).map((owner, seat) => {
    const sharing = places.flatMap((place, other) => (place === places[seat] ? [other] : []));
    const { near, length } = spaceShape(rules.spaces, SCENE_SIDE, at(places, seat));
    const room = Math.min(length, BAND);
    const along = Math.ceil(Math.sqrt((sharing.length * room) / BAND));
    const across = Math.ceil(sharing.length / along);
    const size = Math.min(LARGEST_PAWN, (0.96 * room) / along, (0.96 * BAND) / across);
    const index = sharing.indexOf(seat);
    const place = near(
      ((index % along) - (along - 1) / 2) * size,
      (Math.floor(index / along) - (across - 1) / 2) * size,
    );
    return { kind: 'pawn', owner, size, ...place };
  });
}

function scene({ race, stage }: State): Scene {
  const target = currentTarget(stage);
  return {
    width: SCENE_SIDE,
    height: SCENE_SIDE,
    description: namesOf(race)
      .map((name, seat) => `${name} is on space ${race.spaces[seat]} of ${race.rules.spaces}.`)
      .join(' '),
    pieces: pawns(race),
    caption:
      target === null ? { label: 'Round', value: String(race.round) } : { label: 'Target', value: String(target) },
  };
}

export const panel: Panel<UpperBound> = {
  screen(state) {
    const { race, stage } = state;
    const rolls = rollsSoFar(stage);
    const player = playerField(namesOf(race));
    return {
      standings: race.spaces.map((space, seat) =>
        [`${space} of ${race.rules.spaces}`, rolls[seat] && `sum ${rolls[seat].sum}`, seat === race.lead && 'lead']
          .filter(Boolean)
          .join(' · '),
      ),
      controls: controls(state),
      actions: stage.phase === 'blackjack' ? [{ label: 'Stand', line: 'stand' }] : [],
      scene: scene(state),
      corrections: [
        correctionForm('Where a pawn stands', 'set', player, 'space', { label: 'Space', numeric: true }),
        correctionForm('Who leads', 'set lead', player),
      ],
    };
  },
};
