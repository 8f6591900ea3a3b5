/** What a player is asked after a game: on the page, at the terminal and on the report's form. */
export const SCALES = {
  fun: { question: 'How much fun was it?', low: 'None', high: 'Great fun' },
  length: { question: 'How was the length?', low: 'Too short', high: 'Too long' },
  clarity: { question: 'How clear were the rules?', low: 'Baffling', high: 'Clear' },
  again: { question: 'Would you play again?', low: 'Never', high: 'Right now' },
} as const;

export const OPEN_QUESTIONS = {
  best: 'The best moment',
  worst: 'The dullest moment',
  change: 'One rule to change',
} as const;

export type Scale = keyof typeof SCALES;
export type OpenQuestion = keyof typeof OPEN_QUESTIONS;

export const SCALE_NAMES = Object.keys(SCALES) as readonly Scale[];
export const OPEN_NAMES = Object.keys(OPEN_QUESTIONS) as readonly OpenQuestion[];
/** Every scale runs from 1 to this. */
export const TOP_MARK = 5;

/** One person's answers, unsigned. Any question may be left out. */
export type Feedback = { readonly [Name in Scale]?: number } & { readonly [Name in OpenQuestion]?: string };

/** The line that gives these answers. */
export function feedbackLine(answers: Feedback): string {
  const given = Object.entries(answers).filter(([, answer]) => String(answer ?? '').trim() !== '');
  return ['feedback', ...given.map(([name, answer]) => `${name}=${JSON.stringify(answer)}`)].join(' ');
}
