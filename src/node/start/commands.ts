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

/** In the order of `--help`. */
export const COMMANDS = [
  addPrint,
  addCalibrate,
  addReferee,
  addResume,
  addServe,
  addApp,
  addRoll,
  addCheck,
  addOdds,
  addSimulate,
  addTune,
  addReport,
  addInit,
];
