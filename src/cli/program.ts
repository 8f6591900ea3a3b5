import { Command } from 'commander';
import { printable } from '../core/text.js';
import { VERSION } from '../core/version.js';
import { addCalibrate } from './calibrate.js';
import { addCheck } from './check.js';
import { examples } from './help.js';
import { addInit } from './init.js';
import { addOdds } from './odds.js';
import { addPrint } from './print.js';
import { addReferee } from './referee.js';
import { addReport } from './report.js';
import { addResume } from './resume.js';
import { addRoll } from './roll.js';
import { addServe } from './serve.js';
import { addSimulate } from './simulate.js';

const COMMANDS = [
  addPrint,
  addCalibrate,
  addReferee,
  addResume,
  addServe,
  addRoll,
  addCheck,
  addOdds,
  addSimulate,
  addReport,
  addInit,
];

export function buildProgram(): Command {
  const program = new Command('printplay')
    .description('Print, referee and playtest Get The Key (gtk) and UpperBound (ub).')
    .version(VERSION)
    .exitOverride()
    .configureOutput({ outputError: (message, write) => write(printable(message)) })
    .showHelpAfterError('Add --help to see what is accepted.')
    .addHelpText('after', examples('print', 'referee gtk --players Ada,Ben', 'serve --lan', 'simulate ub --players 4'));
  for (const add of COMMANDS) add(program);
  return program;
}
