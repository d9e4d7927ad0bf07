// Every command, in the order in which help shows them. The slash commands and the CLI read this list too.

import { commands as answer } from './answer.js';
import type { Command } from './command.js';
import { command as configure } from './configure.js';
import { archive, cancel, finish, pause } from './control.js';
import { command as diff } from './diff.js';
import { command as doctor } from './doctor.js';
import { command as land } from './land.js';
import { command as log } from './log.js';
import { command as plan } from './plan.js';
import { command as prune } from './prune.js';
import { command as report } from './report.js';
import { command as rewind } from './rewind.js';
import { commands as show } from './show.js';
import { command as skip } from './skip.js';
import { commands as start } from './start.js';
import { command as steer } from './steer.js';
import { command as watch } from './watch.js';

export const commands: Command[] = [
  ...start,
  plan,
  ...show,
  pause,
  cancel,
  steer,
  skip,
  ...answer,
  finish,
  archive,
  configure,
  log,
  diff,
  rewind,
  land,
  prune,
  report,
  watch,
  doctor,
];
