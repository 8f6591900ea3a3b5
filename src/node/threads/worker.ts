import { demand } from '../../core/problem.js';
import { findEntry } from '../../games/index.js';
import { playShare, type Work } from '../../lab/simulation/batches.js';
import { answerWith } from './threads.js';

// A simulation's extra thread plays batches until none is left, and answers with its tallies.
answerWith(async (work: Work) => {
  const { game, study } = demand(findEntry(work.gameId));
  return playShare({ game, study: await study() }, work);
});
