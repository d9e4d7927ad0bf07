// Preloaded into a release, it kills the process while the loop's record holds the text in KILL_ON: as soon as that is
// stored or, with KILL_LATE, just before it is cleared again.
const fs = require('node:fs');

const { KILL_ON, KILL_LATE } = process.env;
delete process.env.NODE_OPTIONS;

const holds = (file) => fs.existsSync(file) && fs.readFileSync(file, 'utf8').includes(KILL_ON);
const { renameSync } = fs;
fs.renameSync = (from, to) => {
  const isRecord = String(to).endsWith('loop.json');
  if (isRecord && KILL_LATE && holds(to) && !holds(from)) process.kill(process.pid, 'SIGKILL');
  renameSync(from, to);
  if (isRecord && !KILL_LATE && holds(to)) process.kill(process.pid, 'SIGKILL');
};
