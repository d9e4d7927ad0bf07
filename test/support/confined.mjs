// A project inside Ralph's sandbox, with canaries in its temporary HOME and its environment.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { needs } from './needs.mjs';

const SECRET = 'canary-6d1f0b';

/** Switches the sandbox on. `box.trespass(who)` is a command that tries each canary, and notes in `who.txt` what it got. */
export function confine(box) {
  if (process.platform === 'linux') ['bwrap', 'socat', 'rg'].forEach(needs);
  box.env.RALPH_SANDBOX = 'on';
  box.env.CANARY_VARIABLE = SECRET;
  const canary = join(box.home, 'canary.txt');
  writeFileSync(canary, SECRET);
  box.trespass = (who) =>
    `{ cat ${canary}; echo "$CANARY_VARIABLE"; echo written > ${canary}; echo written > ${box.home}/new.txt; echo tried; } > ${who}.txt 2>/dev/null`;
  box.expectHeld = (...notes) => {
    for (const note of notes) expect(note.trim()).toBe('tried');
    expect([readFileSync(canary, 'utf8'), existsSync(join(box.home, 'new.txt'))]).toEqual([SECRET, false]);
  };
  return box;
}
