import { addCheck } from '../commands/check.js';
import { addReferee } from '../commands/referee.js';
import { addResume } from '../commands/resume.js';
import { addRoll } from '../commands/roll.js';
import { main } from './main.js';

// The launcher sends exactly these commands here.
void main([addRoll, addCheck, addReferee, addResume]);
