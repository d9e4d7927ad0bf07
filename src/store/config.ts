// `.claude/ralph.yaml`: the project's defaults.

import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Document, isMap, isSeq, LineCounter, type Node, parseDocument, YAMLSeq } from 'yaml';
import { messageOf, Refusal } from '../base/errors.js';
import { readUsersFile, writeAtomically } from '../base/files.js';
import { treeOf } from '../base/locate.js';
import { nearest } from '../base/spelling.js';
import { flagOf, readValue, type SettingKey, type Settings, settingsFrom } from '../loop/options.js';
import { check } from '../loop/values.js';
import { trustChecks, trustedPart } from './trust.js';
import { misreadingIn } from './yaml-commands.js';

const fileIn = (folder: string): string => join(folder, '.claude', 'ralph.yaml');

/** The config of a folder, or else of the nearest one above it in the same repository. */
export function findConfig(folder: string): string | undefined {
  if (existsSync(fileIn(folder))) return fileIn(folder);
  const misnamed = fileIn(folder).replace(/yaml$/, 'yml');
  if (existsSync(misnamed)) throw new Refusal(`Ralph does not read ${misnamed}. Rename it to ralph.yaml.`);
  return folder === treeOf(folder) ? undefined : findConfig(dirname(folder));
}

/** For a loop whose config comes from a folder above its own. */
export function inheritedConfigNotice(folder: string): string | undefined {
  const file = findConfig(folder);
  if (!file || file === fileIn(folder)) return undefined;
  return `The checks and globs of ${file} apply in ${folder}, where the loop starts. Give that folder a config of its own, or start higher up.`;
}

/** What counts of it. */
export function readConfig(file: string | undefined): Partial<Settings> {
  return file ? trustedPart(file, load(file).settings).config : {};
}

export function untrustedNotice(file: string | undefined): string[] {
  const keys = file ? trustedPart(file, load(file).settings).untrusted : [];
  if (keys.length === 0) return [];
  return [
    `Not obeyed until you trust them: ${keys.join(', ')} in ${file}. Read them, and then: ralph configure --trust`,
  ];
}

/** Makes these the folder's checks, and returns the file that has them. */
export function storeChecks(folder: string, commands: string[]): string {
  writeChecks(fileIn(folder), commands);
  trustChecks(fileIn(folder), commands);
  return fileIn(folder);
}

// Reads and edits the YAML of a config. Each fault is reported with its line.

const KEYS = settingsFrom('both', 'config');
const CHECK_KEYS = ['run', 'retries', 'final', 'sandbox'];

/** Makes these the file's checks. Comments, other keys, and the settings of a check that stays are kept. */
function writeChecks(file: string, commands: string[]): void {
  const document: Document = existsSync(file) ? load(file).document : parseDocument('');
  const current = document.get('verify', true) as Node | undefined;
  const list = isSeq(current) ? current : Object.assign(new YAMLSeq(), { commentBefore: current?.comment });
  const items = list.items as Node[];
  const itemFor = (run: string) =>
    items.find((item) => check.read(item.toJSON())?.run === run) ?? document.createNode(run);
  list.items = commands.map(itemFor);
  const orphaned = items
    .filter((item) => !list.items.includes(item))
    .flatMap((item) => [item.commentBefore, item.comment]);
  list.commentBefore = [list.commentBefore, ...orphaned].filter(Boolean).join('\n') || null;
  document.set('verify', list);
  writeAtomically(file, document.toString({ lineWidth: 0 }));
}

/** What is wrong, and at which offset of the file. */
class Fault extends Error {
  constructor(
    readonly offset: number | undefined,
    message: string,
  ) {
    super(message);
  }
}

export function load(file: string): { document: Document; settings: Partial<Settings> } {
  const lineCounter = new LineCounter();
  const text = readUsersFile(file, 'The config', 1).replace(/\r\n?/g, '\n');
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  try {
    return { document, settings: settingsOf(document, text) };
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    throw new Refusal(`${file}, line ${lineCounter.linePos(error.offset ?? 0).line}: ${error.message}`);
  }
}

function settingsOf(document: Document, text: string): Partial<Settings> {
  const [error] = document.errors;
  if (error) throw new Fault(error.pos[0], `${error.message}. Mend the YAML there.`);
  const { contents } = document;
  if (contents?.toJSON() == null) return {};
  if (!isMap<Node, Node | null>(contents))
    throw new Fault(0, 'expected `key: value` lines, such as `verify: npm test`.');

  const settings: Record<string, unknown> = {};
  for (const { key: name, value } of contents.items) {
    const key = keyOf(name);
    if (key in settings) throw new Fault(name.range?.[0], `${name} is set twice. Keep one.`);
    const misreading = misreadingIn(key, value, text);
    if (misreading) throw new Fault(misreading.offset, misreading.message);
    if (key === 'verify') refuseUnknownCheckKeys(value);
    try {
      const plain = value?.toJS(document) ?? null;
      if (plain !== null) settings[key] = readValue(key, plain, String(name));
    } catch (problem) {
      // YAML takes a glob that starts with a star for an alias.
      if (problem instanceof ReferenceError)
        throw new Fault(value?.range?.[0], 'put quotes around a value that starts with *.');
      throw new Fault(name.range?.[0], messageOf(problem));
    }
  }
  return settings;
}

/** A key may be spelt with dashes, as its flag is. */
function keyOf(name: Node): SettingKey {
  const key = settingsFrom(undefined, 'both', 'config').find((each) => flagOf(each) === flagOf(String(name)));
  if (!key) throw unknownKey(name, KEYS);
  if (KEYS.includes(key)) return key;
  throw new Fault(name.range?.[0], `${name} cannot be set in the config. Pass ${flagOf(key)} instead.`);
}

function refuseUnknownCheckKeys(value: Node | null): void {
  const checks = isSeq(value) ? value.items : [value];
  for (const check of checks) {
    const stray = isMap<Node>(check) && check.items.find(({ key }) => !CHECK_KEYS.includes(String(key)));
    if (stray) throw unknownKey(stray.key, CHECK_KEYS);
  }
}

function unknownKey(key: Node, known: string[]): Fault {
  const meant = nearest(String(key), known);
  const fix = meant ? `Did you mean ${meant}?` : `Use ${known.join(', ')}.`;
  return new Fault(key.range?.[0], `${key} is not a key. ${fix}`);
}
