// Finds the commands behind a shell script, or behind a call of a script in the packages of a workspace.

import { statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import type * as Yaml from 'yaml';
import type { ShellReader } from '../base/command-line.js';
import { textOf } from '../base/locate.js';
import { manifestIn } from './manifest.js';

export interface Inner {
  /** Shell code, in the order in which it runs. It is empty if it could not be read. */
  lines: string[];
  /** Whether each line does by itself just what it does in its file. Ralph runs no other. */
  canRunApart: boolean;
}

export const UNREAD: Inner = { lines: [], canRunApart: false };

const SHELL = /^(?:ba|z|da)?sh$/;
const SHEBANG = /^#!.*\b(?:ba|z|da)?sh\b/;
/** Such a script only starts one program. */
const LAUNCHER = /(?:gradlew|mvnw)$|\/\.bin\/|env\/bin\/|^\//;
/** These options change nothing for a command that works. */
const STRICT_MODE = /^set(?: +-[euxv]*(?:o +(?:pipefail|errexit|nounset|xtrace))?)+$/;
/** What they do depends on the shell, or on the lines around them. */
const BUILT_IN = /^(?:set|shopt|source|\.|eval|exec|exit|trap|pushd|popd|declare|alias|wait)$/;

const IN_PACKAGES =
  /^(?:npm .*(?:--workspaces?|-ws?)\b|pnpm .*(?:-r|--recursive|--filter|-F)\b|yarn workspaces? |(?:\w+ )?(?:turbo|lerna|nx) )/;
const FOR_ALL_PACKAGES =
  /^(?:--workspaces|-ws|--if-present|-r|--recursive|-A|--all|-p|--parallel|--stream|--silent|--continue)$/;

/** As one chain, since a line can set up the next. Nothing if these words run no shell script. */
export function scriptBehind([program = '', ...args]: string[], folder: string, shell: ShellReader): Inner | undefined {
  const operand = args.find((arg, index) => !arg.startsWith('-') && !/^-\w*o$/.test(args[index - 1] ?? '')) ?? '';
  if (SHELL.test(program) && args.some((arg) => /^-\w*c$/.test(arg))) return chainIn(operand, shell);
  if (SHELL.test(program)) return chainIn(scriptAt(folder, operand), shell);
  if (!program.includes('/') || LAUNCHER.test(program)) return undefined;
  const text = scriptAt(folder, program);
  return text && (program.endsWith('.sh') || SHEBANG.test(text)) ? chainIn(text, shell) : undefined;
}

function scriptAt(folder: string, name: string): string {
  const file = resolve(folder, name);
  return statSync(file, { throwIfNoEntry: false })?.isFile() ? textOf(file) : '';
}

function chainIn(script: string, shell: ShellReader): Inner {
  const code = script.replace(/^\s*#.*$/gm, '').replaceAll('\r\n', '\n');
  const links = shell
    .linesOf(code)
    .filter((line) => line.trim() && !STRICT_MODE.test(line.trim()))
    .flatMap(shell.chainOf);
  if (links.length === 0) return UNREAD;
  const texts = links.map(({ text }) => text);
  const canRunApart = links.every(({ isPlain, first }) => isPlain && !BUILT_IN.test(first?.words[0] ?? ''));
  return { lines: canRunApart ? [texts.join(' && ')] : texts, canRunApart };
}

/** If this calls scripts in the packages of a workspace: each script that it may call, with its package's folder. */
export function packageScriptsBehind(words: string[], folder: string): { path: string; script: string }[] {
  if (!IN_PACKAGES.test(words.join(' '))) return [];
  const patterns = workspacesOf(folder).map((pattern) => `${pattern.replace(/\/$/, '')}/package.json`);
  const manifests = globSync(patterns, { cwd: folder, ignore: '**/node_modules/**', absolute: true }).sort();
  return manifests.flatMap((file) => {
    const path = relative(folder, join(file, '..'));
    const { scripts = {} } = manifestIn(join(folder, path)) ?? {};
    return path ? words.filter((word) => Object.hasOwn(scripts, word)).map((script) => ({ path, script })) : [];
  });
}

/** Any other option may choose among the packages, as `yarn workspace NAME` and nx do. */
export const callsAllPackages = (words: string[]): boolean =>
  words.every((word) => (word.startsWith('-') ? FOR_ALL_PACKAGES.test(word) : !/^(?:workspace|nx)$|#/.test(word)));

function workspacesOf(folder: string): string[] {
  const yaml: typeof Yaml = require('yaml');
  const listed =
    yaml.parseDocument(textOf(join(folder, 'pnpm-workspace.yaml'))).toJS() ?? manifestIn(folder)?.workspaces;
  const patterns: unknown = listed?.packages ?? listed;
  return Array.isArray(patterns) ? patterns.map(String) : [];
}
