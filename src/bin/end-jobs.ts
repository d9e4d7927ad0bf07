// `node end-jobs.js JOBS`: the watchdog runs this when a runner or a hook has died with jobs still running.
import { endJob, type Trace } from '../base/leftovers.js';

const traces: Trace[] = JSON.parse(process.argv[2] ?? '[]');
for (const trace of traces) endJob(trace);
