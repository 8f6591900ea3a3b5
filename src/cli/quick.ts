import { addCheck } from './check.js';
import { main } from './main.js';
import { addReferee } from './referee.js';
import { addResume } from './resume.js';
import { addRoll } from './roll.js';

// The launcher sends exactly these commands here.
void main([addRoll, addCheck, addReferee, addResume]);
