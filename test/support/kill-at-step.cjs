// Preloaded into Ralph, it kills the process just before its Nth step. A step starts a program or puts a file in place.
let stepsLeft = Number(process.env.KILL_AT_STEP);
delete process.env.NODE_OPTIONS;

for (const [module, name] of [
  [require('node:child_process'), 'spawn'],
  [require('node:fs'), 'renameSync'],
]) {
  const original = module[name];
  module[name] = (...args) => {
    if (--stepsLeft === 0) process.kill(process.pid, 'SIGKILL');
    return original(...args);
  };
}
