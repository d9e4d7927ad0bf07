// A process can leave its parent, its group and its session, as `nohup`, `setsid` and daemons do, but it keeps its
// environment. So each job gets a variable of its own, and whatever has that variable is the job's.
import { platform } from './platform.js';
import { isAlive, killGroup, killTree, killTrees, type Process } from './process.js';

/** What a job's processes can be found by. */
export interface Trace {
  variable: string;
  leader?: Process;
}

/** A process may fork between being found and being killed, so the search is repeated. */
const MOST_SEARCHES = 20;

/** The name is what differs, and not the value, so that a job inside a job carries the variables of both. */
export function newTrace(): Trace {
  const unique = `${process.pid}_${Math.random().toString(36).slice(2)}`;
  return { variable: `RALPH_JOB_${unique.toUpperCase()}` };
}

/** Ends what a job has left behind, after its leader has exited. */
export function endLeftovers({ variable, leader }: Trace): void {
  if (leader) killGroup(leader.pid);
  const killed = new Set<number>();
  for (let search = 0; search < MOST_SEARCHES; search++) {
    const found = platform.processesWith(variable, leader?.born).filter((pid) => !killed.has(pid));
    if (found.length === 0) return;
    killTrees(found);
    for (const pid of found) killed.add(pid);
  }
}

/** Ends a job that may still be running, and all that it started. */
export function endJob(trace: Trace): void {
  if (trace.leader && isAlive(trace.leader)) killTree(trace.leader.pid);
  endLeftovers(trace);
}
