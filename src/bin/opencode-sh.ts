#!/usr/bin/env node
// The shell that OpenCode gets where there is no sandbox. OpenCode asks only about a line in which it finds a program,
// so it would run `> file` or `cd . > file` unasked. This refuses such a line, and hands any other to the real shell.
import { spawnSync } from 'node:child_process';
import { shellReader } from '../base/command-line.js';

const NO_PROGRAM = /^(?:cd|chdir|pushd|popd|export|declare|typeset|local|readonly|unset|\[)?$/;

async function run(args: string[]): Promise<number> {
  if (await writesUnasked(args.at(-1) ?? '')) {
    console.error('Refused: a redirection with no program. Write the file with your file tools.');
    return 126;
  }
  return spawnSync(process.env.RALPH_SHELL ?? 'sh', args, { stdio: 'inherit' }).status ?? 1;
}

async function writesUnasked(line: string): Promise<boolean> {
  if (!line.includes('>')) return false;
  return (await shellReader()).commandsOf(line).every(({ words }) => NO_PROGRAM.test(words[0] ?? ''));
}

run(process.argv.slice(2)).then((code) => process.exit(code));
