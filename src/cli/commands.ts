import { addCalibrate } from './calibrate.js';
import { addCheck } from './check.js';
import { addInit } from './init.js';
import { addOdds } from './odds.js';
import { addPrint } from './print.js';
import { addReferee } from './referee.js';
import { addReport } from './report.js';
import { addResume } from './resume.js';
import { addRoll } from './roll.js';
import { addServe } from './serve.js';
import { addSimulate } from './simulate.js';

/** In the order of `--help`. */
export const COMMANDS = [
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
