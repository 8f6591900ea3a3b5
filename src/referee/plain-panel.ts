import type { Choice } from '../core/choices.js';
import type { Game, GameTypes } from '../core/game.js';
import { at } from '../core/lists.js';
import { seatOf } from '../core/players/seating.js';
import { capitalised } from '../core/words/phrases.js';
import type { Notation } from './notation.js';
import { type Button, type Control, correctionForm, type Panel } from './panel.js';

/** The control that any choice can have, labelled with its own lines. A game's panel may start from it. */
export function plainControl<T extends GameTypes>(
  game: Game<T>,
  notation: Pick<Notation<T>, 'format'>,
  state: T['state'],
  choice: Choice<T['action']>,
): Control {
  switch (choice.kind) {
    case 'dice': {
      const count = Math.max(...choice.counts);
      return { kind: 'dice', command: choice.type, count, ...(choice.counts.length > 1 && { early: 'Enter' }) };
    }
    case 'each': {
      const players = game.seating(state);
      const people = choice.by.map((id) => at(players, seatOf(players, id))).filter(({ bot }) => bot === null);
      const fields = people.map(({ name }) => ({ label: name, options: choice.values }));
      return { kind: 'form', title: capitalised(choice.type), parts: [choice.type, ...fields], submit: 'Enter' };
    }
    case 'pick':
    case 'draw': {
      const lines = choice.actions.map((action) => notation.format(action, state));
      return { kind: 'buttons', buttons: lines.map((line): Button => ({ label: capitalised(line), line })) };
    }
  }
}

/** The page of a game that has no panel of its own, made from its choices and its notation. */
export function plainPanel<T extends GameTypes>(game: Game<T>, notation: Notation<T>): Panel<T> {
  return {
    screen(state) {
      const controls = game.choices(state).map((choice) => plainControl(game, notation, state, choice));
      const buttons = controls.flatMap((control) => (control.kind === 'buttons' ? control.buttons : []));
      const scores = notation.scores(state);
      return {
        prompt: notation.prompt(state),
        hint: notation.due(state),
        standings: game.seating(state).map(({ name }, seat) => {
          const words = scores[seat]?.replace(name, '').replace(/^[\s:]+/, '') ?? '';
          return [{ words, short: words }];
        }),
        controls: [...controls.filter(({ kind }) => kind !== 'buttons'), { kind: 'buttons', buttons }],
        actions: {},
        luck: controls.some(({ kind }) => kind === 'dice') ? { label: 'Roll', line: 'roll' } : undefined,
        corrections: notation
          .commands(state)
          .filter(({ corrects }) => corrects)
          .map(({ usage, meaning }) => correctionForm(capitalised(meaning), { label: 'The line', example: usage })),
      };
    },
  };
}
