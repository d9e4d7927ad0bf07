// A check whose program does not exist, which is most often a slip of the finger.

import { existsSync } from 'node:fs';
import { delimiter, dirname, join, resolve, sep } from 'node:path';
import { shellReader } from '../base/command-line.js';
import { namesIn, textOf, treeOf } from '../base/locate.js';
import { findProgram, programsIn } from '../base/program.js';
import { nearest } from '../base/spelling.js';
import { manifestIn, parseManifest } from './manifest.js';
import { partsOf } from './parts.js';

export interface Missing {
  name: string;
  /** What was probably meant. */
  likely?: string;
  /** False for a script of the project that is like no other, since the task may be to write it. */
  isFault: boolean;
}

const SHELL_WORDS =
  /^(cd|echo|exit|export|set|unset|test|true|false|type|if|for|while|until|case|exec|eval|command|source|call|dir|umask|ulimit|time|trap|pushd|hash|read|wait|alias|del|copy|mkdir|rmdir|\.)$/;
const USUAL = ['npm', 'npx', 'pnpm', 'yarn', 'node', 'pytest', 'python3', 'python', 'make', 'cargo', 'go'];
const INSTALLED = ['node_modules', '.pnp.cjs'];
const MAY_INSTALL = /\b(?:install|ci|build|make|venv)\b/;

export async function missingProgram(command: string, folder: string): Promise<Missing | undefined> {
  const { chainOf } = await shellReader();
  // To a POSIX shell a backslash is an escape, and to cmd.exe it is part of a path.
  const line = sep === '/' ? command : command.replaceAll(sep, '/');
  // What follows a step that can move, install or set the PATH cannot be known before it runs.
  for (const [index, { text, first, isPlain }] of chainOf(line).entries()) {
    const name = first?.words[0];
    if (!name || SHELL_WORDS.test(name) || /[$%`~*?[]|^:$/.test(name) || /\bPATH=|\(\)/.test(text)) return undefined;
    // An earlier step may build it.
    if (index > 0 && name.includes('/')) return undefined;
    if (!findProgram(name, folder)) return absent(name, folder);
    const missing = isPlain ? missingScript(first.words, folder) : undefined;
    if (missing || !isPlain || MAY_INSTALL.test(text)) return missing;
  }
  return undefined;
}

/** A program of a package script that is not there, because the project's packages are not installed. */
export async function uninstalledProgram(command: string, folder: string): Promise<string | undefined> {
  const { dependencies, devDependencies } = manifestIn(folder) ?? {};
  const isInstalled = [folder, treeOf(folder)].some((each) => INSTALLED.some((name) => existsSync(join(each, name))));
  if (isInstalled || Object.keys({ ...dependencies, ...devDependencies }).length === 0) return undefined;
  for (const { text, run, env } of await partsOf(command, folder)) {
    // Any other command may install them, and after a `cd` other packages count.
    if (!env.npm_lifecycle_event || /\b(?:install|ci)\b/.test(text) || run.startsWith('cd ')) return undefined;
    const missing = await missingProgram(text, folder);
    if (missing?.isFault) return missing.name;
  }
  return undefined;
}

export const describeMissing = ({ name, likely }: Missing, consequence: string): string =>
  `${name} was not found, ${consequence}.${likely ? ` Did you mean ${likely}?` : ''}`;

function absent(name: string, folder: string): Missing {
  if (/[\\/]/.test(name)) {
    const file = resolve(folder, name);
    const programs = namesIn(dirname(file)).filter((each) => findProgram(`./${each}`, dirname(file)));
    const sibling = existsSync(file) ? undefined : nearest(name.replace(/.*[\\/]/, ''), programs);
    return { name, likely: sibling && name.replace(/[^\\/]*$/, sibling), isFault: sibling !== undefined };
  }
  if (existsSync(join(folder, 'node_modules/.bin', name))) return { name, likely: `npx ${name}`, isFault: true };
  const own = [`.venv/bin/${name}`, `venv/bin/${name}`, `./${name}`].find((path) => findProgram(path, folder));
  const usual = USUAL.filter((each) => findProgram(each, folder));
  return { name, likely: own ?? nearest(name, usual) ?? nearest(name, programsOnPath()), isFault: true };
}

function missingScript(words: string[], folder: string): Missing | undefined {
  const script = /^npm run ([\w:.-]+)$/.exec(words.join(' '))?.[1];
  const manifest = script && parseManifest(textOf(join(folder, 'package.json')));
  if (!script || !manifest || manifest.scripts?.[script] !== undefined) return undefined;
  const likely = nearest(script, Object.keys(manifest.scripts ?? {}));
  return { name: `The script ${script}`, likely: likely && `npm run ${likely}`, isFault: likely !== undefined };
}

function programsOnPath(): string[] {
  const names = (process.env.PATH ?? '').split(delimiter).flatMap(programsIn);
  return names.map((name) => name.replace(/\.(?:exe|cmd|bat)$/i, ''));
}
