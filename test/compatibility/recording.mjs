// Saves all that a release left in a sandbox as one YAML file, and puts it back in another sandbox.
import { isUtf8 } from 'node:buffer';
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { parse, stringify } from 'yaml';

const HOME = '__HOME__';
/** Above any system's limit, so that a recorded process is never taken for a live one. */
const NO_SUCH_PID = 99_999_999;

/** The commit of each release, by the version of the format that it stored. */
export const RELEASES = { 1: 'ff5f5a4', 2: 'f62e252' };

const fileOf = (version, name) => join(import.meta.dirname, `version-${version}`, `${name}.yaml`);

export function saveRecording(version, name, box, recording) {
  const text = stringify(recording, { lineWidth: 0, aliasDuplicateObjects: false })
    .replaceAll(box.home, HOME)
    .replace(/"pid":\d+/g, `"pid":${NO_SUCH_PID}`);
  writeFileSync(
    fileOf(version, name),
    `# Written by record.mjs from what commit ${RELEASES[version]} did. Do not edit.\n${text}`,
  );
}

export const readRecording = (version, name, home = HOME) =>
  parse(readFileSync(fileOf(version, name), 'utf8').replaceAll(HOME, home.replaceAll('\\', '/')));

/** A text file is a string, any other is `{ base64 }`, and an empty folder is null. */
export function filesOf(box) {
  const kept = (name) => name.startsWith(basename(box.folder)) || ['shop.git', '.fake-host'].includes(name);
  const files = {};
  for (const name of readdirSync(box.home, { recursive: true }).sort()) {
    if (!kept(name.split('/')[0]) || /\.git\/(hooks|description)/.test(name)) continue;
    const path = join(box.home, name);
    if (statSync(path).isFile()) files[name] = contentOf(readFileSync(path));
    else if (readdirSync(path).length === 0) files[name] = null;
    // The comments come from git's own template.
    if (name.endsWith('.git/info/exclude')) files[name] = files[name].replace(/^#.*\n/gm, '');
  }
  return files;
}

const contentOf = (bytes) =>
  isUtf8(bytes) && !bytes.includes(0) ? bytes.toString() : { base64: bytes.toString('base64') };

export function restoreFiles(box, files) {
  const folders = new Set(Object.keys(files).map((name) => name.split('/')[0]));
  for (const folder of folders) rmSync(join(box.home, folder), { recursive: true, force: true });
  for (const [name, content] of Object.entries(files)) {
    const path = join(box.home, name);
    mkdirSync(content === null ? path : dirname(path), { recursive: true });
    if (content !== null)
      writeFileSync(path, content.base64 ? Buffer.from(content.base64, 'base64') : resummed(content));
  }
}

/** Paths and process ids were replaced, and a file whose checksum is wrong would be read as one that was edited. */
function resummed(text) {
  const [, json] = /^\{"checksum":\d+,"value":(.*)\}\n$/s.exec(text) ?? [];
  if (!json) return text;
  const sum = json.split('').reduce((total, letter) => (Math.imul(total, 31) + letter.charCodeAt(0)) >>> 0, 0);
  return `{"checksum":${sum},"value":${json}}\n`;
}

/** What the commands that only read say about the loop, which is named `old` in every recording. */
export async function readingsOf(box) {
  const printed = async (...args) => (await box.ralph(...args)).stdout;
  return {
    status: await box.status('old'),
    log: JSON.parse(await printed('log', 'old', '--json')),
    diff: await printed('diff', 'old'),
  };
}
