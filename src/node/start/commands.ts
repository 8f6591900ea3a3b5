import { addApp } from '../commands/app.js';
import { addCalibrate } from '../commands/calibrate.js';
import { addCheck } from '../commands/check.js';
import { addInit } from '../commands/init.js';
import { addOdds } from '../commands/odds.js';
import { addPrint } from '../commands/print.js';
import { addReferee } from '../commands/referee.js';
import { addReport } from '../commands/report.js';
import { addResume } from '../commands/resume.js';
import { addRoll } from '../commands/roll.js';
import { addServe } from '../commands/serve.js';
import { addSimulate } from '../commands/simulate.js';
import { addTune } from '../commands/tune.js';
import type { AddCommand } from './main.js';

function heading(text: string): AddCommand {
  return (program) => program.commandsGroup(text);
}

/** In the order of `--help`, which is that of the manual. */
export const COMMANDS: readonly AddCommand[] = [
  heading('Print a game:'),
  addPrint,
  addCalibrate,
  heading('Referee it:'),
  addApp,
  addServe,
  addReferee,
  addResume,
  addRoll,
  addCheck,
  heading('Change it:'),
  addInit,
  addOdds,
  addSimulate,
  addTune,
  addReport,
  (program) => program.commandsGroup('More:').helpCommand('help [command]', "show a command's flags and examples"),
];
