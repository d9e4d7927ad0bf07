// Finds the commands behind a shell script, a make target, or a call of a script in each package of a workspace.

import { join, relative, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import type * as Yaml from 'yaml';
import type { ShellReader } from '../base/command-line.js';
import { textOf } from '../base/locate.js';
import { manifestIn } from './manifest.js';

export interface Inner {
  lines: string[];
  /** Whether each line does by itself what it does in its file. One that has variables may not. */
  isPlain: boolean;
}

const SHELL = /^(?:ba|z|da)?sh$/;
const SHEBANG = /^#!.*\b(?:ba|z|da)?sh\b/;
/** Such a script only starts one program. */
const LAUNCHER = /(?:gradlew|mvnw)$|\/\.bin\/|env\/bin\/|^\//;
const NOT_PLAIN = /[$`;|]| #|\(\)|<<|^\s*(?:if|for|while|case|exit|exec|trap)\b/m;
const IN_EACH_PACKAGE =
  /^(?:npm .*(?:--workspaces?|-ws?)\b|pnpm .*(?:-r|--recursive|--filter|-F)\b|yarn workspaces? |(?:\w+ )?(?:turbo|lerna|nx) )/;

/** As one chain, since a line can set up the next. Nothing if these words run no shell script. */
export function scriptBehind([program = '', ...args]: string[], folder: string, shell: ShellReader): Inner | undefined {
  const operand = args.find((arg) => !arg.startsWith('-')) ?? '';
  if (SHELL.test(program) && args.some((arg) => /^-\w*c$/.test(arg))) return chainIn(operand, shell);
  if (SHELL.test(program)) return chainIn(textOf(resolve(folder, operand)), shell);
  const text = program.includes('/') && !LAUNCHER.test(program) ? textOf(resolve(folder, program)) : '';
  return program.endsWith('.sh') || SHEBANG.test(text) ? chainIn(text, shell) : undefined;
}

function chainIn(script: string, shell: ShellReader): Inner | undefined {
  const code = script.replace(/^\s*#.*$/gm, '').replaceAll('\r\n', '\n');
  const lines = shell
    .linesOf(code)
    .map((line) => line.trim())
    .filter((line) => line && !/^set [-+]/.test(line));
  if (lines.length === 0) return undefined;
  const isPlain = !NOT_PLAIN.test(code);
  return { lines: isPlain ? [lines.join(' && ')] : lines, isPlain };
}

/** The recipes of the targets that `make` is given, each after those that it needs. Nothing for any other call. */
export function recipesBehind([program, ...args]: string[], folder: string): Inner | undefined {
  const makefile = program === 'make' && textOf(join(folder, 'Makefile')).replace(/\\\r?\n\s*/g, ' ');
  if (!makefile || args.some((arg) => /^-[Cf]|^--(?:dir|file)/.test(arg))) return undefined;
  const rules = [...makefile.matchAll(/^([\w./ -]+)::?(?!=)([^#=\n]*).*\n?((?:(?:\t.*|#.*|\r?)\n|\t.*$)*)/gm)].map(
    ([, targets = '', needs = '', recipe = '']) => ({ targets: wordsOf(targets), needs: wordsOf(needs), recipe }),
  );
  const seen = new Set<string>();
  let isPlain =
    args.every((arg) => /^\w[\w./-]*$/.test(arg)) && !/^(?:export|-?include|SHELL|\.ONESHELL|ifn?)/m.test(makefile);

  function linesOf(target: string): string[] {
    if (seen.has(target)) return [];
    seen.add(target);
    const own = rules.filter(({ targets }) => targets.includes(target));
    // Make decides by their times whether files are built.
    if (own.length === 0 || /[./]/.test(target)) isPlain = false;
    const recipe = own.flatMap(({ recipe }) => recipe.match(/(?<=^\t).*\S/gm) ?? []);
    return [...own.flatMap(({ needs }) => needs).flatMap(linesOf), ...recipe.filter((line) => !/^@?#/.test(line))];
  }

  const named = args.filter((arg) => !/^-|=/.test(arg));
  const first = rules.flatMap(({ targets }) => targets).find((target) => !target.startsWith('.')) ?? '';
  const lines = (named.length > 0 ? named : [first]).flatMap(linesOf);
  if (lines.length === 0) return undefined;
  return {
    lines: lines.map((line) => line.replace(/^[@+-]+/, '')),
    isPlain: isPlain && !lines.some((line) => /\$|^@?-/.test(line)),
  };
}

/** If this calls scripts in the packages of a workspace: each such script, with its package's folder. */
export function packageScriptsBehind(words: string[], folder: string): { path: string; script: string }[] {
  if (!IN_EACH_PACKAGE.test(words.join(' '))) return [];
  const patterns = workspacesOf(folder).map((pattern) => `${pattern.replace(/\/$/, '')}/package.json`);
  const manifests = globSync(patterns, { cwd: folder, ignore: '**/node_modules/**', absolute: true }).sort();
  return manifests.flatMap((file) => {
    const path = relative(folder, join(file, '..'));
    const { scripts = {} } = manifestIn(join(folder, path)) ?? {};
    return path ? words.filter((word) => Object.hasOwn(scripts, word)).map((script) => ({ path, script })) : [];
  });
}

function workspacesOf(folder: string): string[] {
  const yaml: typeof Yaml = require('yaml');
  const listed =
    yaml.parseDocument(textOf(join(folder, 'pnpm-workspace.yaml'))).toJS() ?? manifestIn(folder)?.workspaces;
  const patterns: unknown = listed?.packages ?? listed;
  return Array.isArray(patterns) ? patterns.map(String) : [];
}

const wordsOf = (text: string): string[] => text.match(/[^\s|]+/g) ?? [];
