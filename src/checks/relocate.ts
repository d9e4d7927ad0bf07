// Installers and build tools write the project's path into files and variables. In a copy, those must lead to the copy.

import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs';
import { basename, delimiter, dirname, join, relative, resolve, sep } from 'node:path';
import { isWithin } from '../base/files.js';
import { textOf } from '../base/locate.js';

/** A folder, and the one that stands for it in a copy. */
export interface Move {
  from: string;
  to: string;
}

export type Relocate = (text: string) => string;

/** What a copy is made from. */
export interface Source {
  project: Move;
  /** The files that the copy will have, by their paths in the project. */
  files: string[];
  env: NodeJS.ProcessEnv;
}

/** Not the end of a longer path, but perhaps part of `file:///path` or `-I/path`. */
const PATH_START = String.raw`(?<=^|[^\w./-]|:///?|\s-[A-Z])`;
const NAMES_PATHS = [
  /[\\/](?:\.?bin|Scripts|CMakeFiles)[\\/][^\\/]+$/,
  /\.(?:pth|egg-link|cmake|make|ninja)$/,
  /[\\/](?:__editable__[^\\/]*\.py|direct_url\.json|pyvenv\.cfg|CMakeCache\.txt|Makefile|link\.txt|\.env[^\\/]*)$/,
];
const LARGEST_REWRITTEN = 2 ** 22;

export function relocator(moves: Move[]): Relocate {
  const targets = new Map(moves.map(({ from, to }) => [from, to]));
  const longestFirst = [...targets.keys()].sort((a, b) => b.length - a.length);
  const escaped = longestFirst.map((from) => from.replace(/[^\w/]/g, '\\$&'));
  const paths = new RegExp(`${PATH_START}(?:${escaped.join('|')})(?![\\w.-])`, 'g');
  return (text) => text.replace(paths, (from) => targets.get(from) as string);
}

export const mayNamePaths = (file: string, size: number): boolean =>
  size <= LARGEST_REWRITTEN && NAMES_PATHS.some((pattern) => pattern.test(file));

/** The file's content for a copy, if that differs. */
export function relocatedText(file: string, relocate: Relocate): string | undefined {
  const bytes = readFileSync(file);
  if (bytes.includes(0) || !isUtf8(bytes)) return undefined;
  const text = bytes.toString();
  const relocated = relocate(text);
  return relocated === text ? undefined : relocated;
}

export const relocatedTarget = (link: string, relocate: Relocate): string =>
  relocate(resolve(dirname(link), readlinkSync(link)));

/** Those that change. A folder on the PATH that the copy lacks is still looked for in the project. */
export function relocatedVariables(env: NodeJS.ProcessEnv, relocate: Relocate): NodeJS.ProcessEnv {
  const ifPresent = (folder: string) => (existsSync(relocate(folder)) ? relocate(folder) : folder);
  const changed: NodeJS.ProcessEnv = {};
  for (const [name, value = ''] of Object.entries(env)) {
    const relocated = /^path$/i.test(name) ? value.split(delimiter).map(ifPresent).join(delimiter) : relocate(value);
    if (relocated !== value) changed[name] = relocated;
  }
  return changed;
}

/** Yarn's Plug'n'Play finds the packages of its global cache by their way from the project. */
export function relocatePlugAndPlay(files: string[], project: Move): void {
  for (const file of files.filter((each) => /^\.pnp\.(?:c?js|data\.json)$/.test(basename(each)))) {
    const copied = join(project.to, relative(project.from, file));
    if (!existsSync(copied)) continue;
    const folders = { from: dirname(file), to: dirname(copied) };
    const text = textOf(copied).replace(/(?<="packageLocation": ")[^"]+/g, (way) => wayFromCopy(way, folders, project));
    writeFileSync(copied, text);
  }
}

/** A package with peers is at `BASE/__virtual__/NAME/COUNT/REST`, which means REST from COUNT folders above BASE. */
function wayFromCopy(way: string, folders: Move, project: Move): string {
  const [, base = '.', name, count = '0', rest = way] = /^(.*)\/(__virtual__\/[^/]+)\/(\d+)\/(.*)$/.exec(way) ?? [];
  const target = resolve(folders.from, base, '../'.repeat(Number(count)), rest);
  if (isWithin(project.from, target)) return way;
  const parts = relative(resolve(folders.to, base), target).split(sep);
  if (!name) return `${parts.join('/')}/`;
  const down = parts.filter((part) => part !== '..');
  return `${base}/${name}/${parts.length - down.length}/${down.join('/')}/`;
}
