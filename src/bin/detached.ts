// The two processes of a detached loop: `watch` starts `run`, and records the cause if that one dies.
import { runDetached, watchRunner } from '../cli/detached.js';

const [role, id = '', folder = '', session = ''] = process.argv.slice(2);
const work = role === 'watch' ? watchRunner : runDetached;
work({ id, folder }, session).then((code) => {
  process.exitCode = code;
});
