import { COMMANDS } from './commands.js';
import { main } from './main.js';

void main(COMMANDS);
