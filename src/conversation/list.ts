// What the Stop of a loop that goes on does not need. Each is loaded when it is first used, to keep the hook fast.

import type * as BeforeTool from './before-tool.js';
import type * as BrokenTurn from './broken-turn.js';
import type * as Command from './command.js';
import type * as Fault from './fault.js';
import type * as Report from './report.js';
import type * as SessionStart from './session-start.js';
import type * as Wake from './wake.js';

export const parts = {
  tools: (): typeof BeforeTool => require('./before-tool.js'),
  brokenTurn: (): typeof BrokenTurn => require('./broken-turn.js'),
  command: (): typeof Command => require('./command.js'),
  fault: (): typeof Fault => require('./fault.js'),
  report: (): typeof Report => require('./report.js'),
  sessionStart: (): typeof SessionStart => require('./session-start.js'),
  wake: (): typeof Wake => require('./wake.js'),
};
