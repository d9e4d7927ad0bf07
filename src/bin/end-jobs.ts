// `node end-jobs.js JOBS`: the watchdog runs this when a runner or a hook has died with jobs still running.
import { existsSync, utimesSync } from 'node:fs';
import { endJob, type Trace } from '../base/job.js';

const [marks = [], ...traces]: [string[], ...Trace[]] = JSON.parse(process.argv[2] ?? '[]');
for (const trace of traces) endJob(trace);
for (const mark of marks.filter(existsSync)) utimesSync(mark, new Date(), new Date());
