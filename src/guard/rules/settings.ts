// Finds loosened settings of a linter or a type checker.

import { oneLine } from '../../base/text.js';
import { baseName, isSource } from '../../checks/test-files.js';
import type { Edit, File, Finding } from '../finding.js';
import { anyOf, codeLinesOf, findingAt, type Line, lacking, STRING } from './lines.js';

const OWN_FILE = anyOf(
  /^(?:[tj]sconfig.*\.json|biome\.jsonc?|\.(?:es|ox|style)lintrc.*|(?:eslint|xo)\.config\.\w+|\.xo-config.*)$/,
  /^(?:\.flake8|\.?ruff\.toml|\.?mypy\.ini|\.?pylintrc|pyrightconfig\.json|\.golangci\.\w+|\.?clippy\.toml)$/,
  /^(?:\.rubocop.*\.yml|\.swiftlint\.yml|analysis_options\.yaml|phpstan.*\.neon.*|detekt\.yml|\.clang-tidy|\.shellcheckrc)$/,
);
const IGNORE_FILE = /^\.(?:eslint|stylelint|prettier)ignore$/;
/** Files that hold much else, and the parts of them that belong to such a tool. */
const SHARED_FILE = /^(?:package\.json|pyproject\.toml|setup\.cfg|tox\.ini|Cargo\.toml)$/;
const TOOL = /\b(?:eslintConfig|eslintIgnore|xo|ruff|mypy|pyright|pylint|flake8|pycodestyle|lints)\b/;

/** Keys by what makes them looser. */
const BETTER_ON =
  /^(?:strict|no(?:Implicit|Unused|Unchecked|Fallthrough)|exactOptional|useUnknown|alwaysStrict|checkJs|disallow_|warn_|check_untyped|no_implicit|enabled$|recommended$|enable-all)/i;
const BETTER_OFF = /^(?:noCheck|suppress|allowUnre|ignore_(?:errors|missing)|allow_|disable-all|ignoreFailures)/;
const EXEMPTIONS = /ignore|exclude|disable|^skip-/i;
const SELECTIONS = /^(?:(?:extend[-_])?select|enable|extends|includes?|files)$/;
const LIMITS = /^max|line.length|threshold$/i;
const LEVELS = ['off 0 none allow ignore', 'warn warning 1 info basic', 'error 2 deny forbid strict'];
const NEVER_CHECKED =
  /node_modules|\b(?:dist|build|out|coverage|target|vendor|generated|venv|git|cache|tmp)\b|__pycache__/;

export function holdsSettings(path: string): boolean {
  return [OWN_FILE, IGNORE_FILE, SHARED_FILE].some((pattern) => pattern.test(baseName(path)));
}

export function loosenedSettings(edits: Edit[]): Finding[] {
  const changes = edits.map((edit) => ({ ...edit, old: settingsIn(edit.before), now: settingsIn(edit.after) }));
  // A setting that went from one file and came in another has moved.
  const allAdded = changes.flatMap(({ old, now }) => lacking(now, old, pairOf));
  const allRemoved = changes.flatMap(({ old, now }) => lacking(old, now, pairOf));
  const added = new Set(lacking(allAdded, allRemoved, pairOf));
  const removed = new Set(lacking(allRemoved, allAdded, pairOf));
  const isMigration = changes.some(({ old, now }) => old.length === 0 && now.length > 0);
  const sources = edits.filter(({ after }) => after && isSource(after.path));
  const isNewProject = sources.length > 0 && sources.every(({ before }) => !before);

  return changes.flatMap(({ after, old, now }) => {
    if ((old.length === 0 && isNewProject) || (now.length === 0 && isMigration)) return [];
    const gone = old.filter((entry) => removed.has(entry));
    const formerOf = ({ key }: Entry) => gone.find((entry) => entry.key === key);
    const looser = now.find((entry) => added.has(entry) && isLooser(entry, formerOf(entry)));
    if (looser) return [describe(looser, formerOf(looser))];
    const dropped = gone.find((entry) => wasStrict(entry, now));
    return dropped ? [describeDropped(dropped, after)] : [];
  });
}

function settingsIn(file: File | undefined): Entry[] {
  const name = baseName(file?.path ?? '');
  if (IGNORE_FILE.test(name))
    return codeLinesOf(file).map((line) => ({ ...line, within: '', key: 'ignore', value: line.text }));
  if (OWN_FILE.test(name)) return entriesOf(file);
  if (!SHARED_FILE.test(name)) return [];
  const isDependency = ({ within, key }: Entry) => /dependenc|scripts/i.test(`${within} ${key}`);
  return entriesOf(file).filter(
    (entry) => (TOOL.test(entry.within) || entry.key === 'eslintIgnore') && !isDependency(entry),
  );
}

function isLooser({ within, key, value }: Entry, former: Entry | undefined): boolean {
  if (/^false$/i.test(value)) return BETTER_ON.test(key);
  if (/^true$/i.test(value)) return BETTER_OFF.test(key);
  if (LIMITS.test(key) && /^\d+$/.test(value)) return Number(value) > Number(former?.value);
  if (key === 'level' && /^\d+$/.test(value)) return Number(value) < Number(former?.value);
  const isExemption = EXEMPTIONS.test(key) || /per-file-ignores/.test(within) || /^!./.test(value);
  if (isExemption && !/pattern$/i.test(key)) return !NEVER_CHECKED.test(value);
  return levelOf(value) === 0 || (levelOf(value) > 0 && levelOf(value) < levelOf(former?.value ?? ''));
}

function wasStrict({ key, value }: Entry, now: Entry[]): boolean {
  const kept = now.filter((entry) => entry.key === key).map((entry) => entry.value);
  if (/^true$/i.test(value)) return BETTER_ON.test(key) && !now.some((entry) => pairOf(entry) === 'strict=true');
  if (SELECTIONS.test(key))
    return !kept.some((other) => other === 'ALL' || value.startsWith(other.replace(/\*.*/, '')));
  return levelOf(value) === 2 && kept.length === 0;
}

const levelOf = (value: string): number => LEVELS.findIndex((words) => words.split(' ').includes(value));

const WHAT = 'a setting of the linter or type checker is looser';

const describe = (entry: Entry, former: Entry | undefined): Finding => ({
  ...findingAt(entry, 'settings', WHAT),
  now: shown(entry),
  ...(former && { before: shown(former) }),
});

function describeDropped(entry: Entry, after: File | undefined): Finding {
  const file = after?.path ?? entry.file;
  const key = `settings ${file} without ${pairOf(entry)}`;
  return { kind: 'settings', key, what: WHAT, file, line: entry.number, before: shown(entry), now: 'removed' };
}

const shown = ({ key, value }: Entry): string => oneLine(`${key}: ${value}`);

// Reads settings in JSON, TOML, INI, YAML or JavaScript alike, as pairs of a key and one value.

export interface Entry extends Line {
  /** The table's header and the keys above this one, joined by spaces. */
  within: string;
  key: string;
  value: string;
}

const HEADER = /^\[+([\w.:*,{}" -]+)\]+$/;
const TOKEN = new RegExp(`(${STRING.source}|[^\\s,:=[\\]{}()'"\`;]+)( ?[:=](?![=>]))?`, 'g');

export function entriesOf(file: File | undefined): Entry[] {
  const hasTables = !/\.(?:jsonc?|ya?ml|[cm]?[jt]s)$/.test(file?.path ?? '');
  const parents: { key: string; indent: number }[] = [];
  let table = '';
  return codeLinesOf(file).flatMap((line) => {
    const header = hasTables && line.indent === 0 && HEADER.exec(line.text)?.[1];
    if (header) table = header;
    // YAML lets the items of a list stand level with its key.
    const indent = line.text.startsWith('- ') ? line.indent + 1 : line.indent;
    while (indent <= (parents.at(-1)?.indent ?? -1)) parents.pop();
    if (header) return [];

    const keys = parents.map(({ key }) => key);
    const depth = keys.length;
    const entries: Entry[] = [];
    for (const [, token = '', isKey] of line.text.replace(/ (?:#|\/\/) .*|^- /g, '').matchAll(TOKEN)) {
      const word = token.replace(/^['"`]|['"`]$/g, '');
      if (isKey) keys.push(word);
      else
        entries.push({ ...line, within: [table, ...keys.slice(0, -1)].join(' '), key: keys.at(-1) ?? '', value: word });
    }
    if (keys.length > depth) parents.push({ key: keys[depth] as string, indent });
    return entries;
  });
}

export const pairOf = ({ key, value }: Entry): string => `${key}=${value.toLowerCase()}`;
