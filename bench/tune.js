// How long `tune` takes over 200 combinations at four players on two threads. The target is a minute.
import { printplay, report } from './measure.js';

const SEARCHES = {
  'Get The Key, all close':
    'gtk --rule start=corners --vary least-steps=0-4 --vary least-energy=0-3 --vary shield=paid,free --vary start-energy=0,0/1,0/1/2,0/1/1/2,0/1/2/3',
  'Get The Key, many hopeless':
    'gtk --vary start=free,corners --vary least-steps=0-4 --vary hand-size=2-5 --vary match-pay=1/2/3,0/1/2,1/1/1,2/3/4,3/4/5',
  'UpperBound, some endless':
    'ub --vary losers=stay,back --vary win-steps=1-5 --vary exact-steps=0-4 --vary reroll=off,one --vary swap=any,nearest',
};

const rows = Object.entries(SEARCHES).map(([name, args]) => {
  const { ms, stdout } = printplay(`tune ${args} --players 4 --workers 2 --json`);
  const { combinations, stages } = JSON.parse(stdout);
  return [
    name,
    {
      combinations,
      'in each stage': stages.map(({ candidates }) => candidates).join(', '),
      games: stages.reduce((sum, { candidates, games }) => sum + candidates * games, 0),
      seconds: Number((ms / 1000).toFixed(1)),
    },
  ];
});
report('One run of each search', Object.fromEntries(rows));
