// What a command that has failed inside the sandbox may have needed, as values for --open.

import { existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { isWithin } from '../base/files.js';
import { platform } from '../base/platform.js';
import type { Loop } from '../loop/loop.js';
import { refusedHostsIn } from './confine.js';
import { letsThrough, type Policy, policyOf } from './policy.js';

const MOST_NAMED = 6;

/** Only a refused host leaves a trace. For the rest, this goes by what the command and its output name. */
export function openingsFor(loop: Loop, text: string): string[] {
  const policy = policyOf(loop) as Policy;
  const hosts = refusedHostsIn(text).map((host) => `host:${host}`);
  const ports = [...text.matchAll(/(?:127\.0\.0\.1|localhost|::1)\W{0,3}(?:port )?(\d{2,5})\b/g)];
  const words = new Set(text.match(/\w+/g));
  const variables = Object.entries(process.env).filter(
    ([name, value]) => words.has(name) && name.length > 2 && !letsThrough(policy, name, value),
  );
  const openings = [
    ...hosts,
    ...ports.map(([, port]) => `port:${port}`),
    ...variables.map(([name]) => `env:${name}`),
    ...hiddenPathsIn(loop, text),
  ];
  return [...new Set(openings)].slice(0, MOST_NAMED);
}

/** The paths in this text that exist, and that the sandbox hides. */
export function hiddenPathsIn(loop: Loop, text: string): string[] {
  const policy = policyOf(loop);
  if (!policy) return [];
  const isReached = (path: string) =>
    [...policy.readable, ...policy.writable, policy.own].some((each) => isWithin(each, path) || isWithin(path, each));
  const paths = text.replace(/~(?=\/)|\$HOME\b|\$\{HOME\}/g, homedir()).match(/\/[\w.@+/-]+/g) ?? [];
  return [...new Set(paths)]
    .filter((path) => !isReached(path) && policy.hidden.some((each) => isWithin(each, path)) && existsSync(path))
    .map((path) => `${statSync(path).ctimeMs > Date.parse(loop.started_at) ? 'write' : 'read'}:${path}`);
}

export const asOpenFlag = (opening: string): string =>
  `--open ${/^[\w:./@+-]+$/.test(opening) ? opening : platform.quote(opening)}`;
