// When things ran in a lane's folder. A file's time then tells whose change it is.

export interface Span {
  id: string;
  /** A `tool` is the agent's, and so is a background command or a subagent. A `check` is also a score or a hook. */
  kind: 'tool' | 'check' | 'setup';
  /** In milliseconds since 1970. `to` is missing while it runs. */
  from: number;
  to?: number;
  /** The files that an editing tool has named, absolute or from the agent's folder. */
  files?: string[];
}

/** Some disks keep only whole or even seconds. */
const COARSE_MS = 2000;

/** Whether something of this kind was running at a time that a file has. */
export function ranAt(spans: Span[], kind: Span['kind'], time: number | undefined): boolean {
  if (time === undefined) return false;
  const latest = time % 1000 === 0 ? time + COARSE_MS : time;
  return spans.some((span) => span.kind === kind && span.from <= latest && time < (span.to ?? Infinity) + 1);
}
