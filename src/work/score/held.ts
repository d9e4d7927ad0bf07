// The files that make up the measure, as opposed to what it measures. A try may not change them.
import { posix } from 'node:path';
import { shellReader } from '../../base/command-line.js';
import { hashFile } from '../../base/globs.js';
import type { Place } from '../../base/locate.js';
import { parseManifest } from '../../checks/manifest.js';
import { isTestSettings } from '../../checks/test-files.js';
import { editsOf, type FileChange, localChanges, localPaths, textsIn } from '../../guard/changes.js';
import { executedBy, isCalled, reachOf, wordsOf } from '../../guard/original/scripts.js';
import { hasTestSection, withOriginalSection } from '../../guard/original/sections.js';
import { isSame } from '../../loop/access.js';

const PRODUCT = /^(?:(?:packages|apps)\/[^/]+\/)?(?:src|lib|app|pkg|dist|build|out|target)\//;
const BENCH_FOLDER = /^(?:.*\/)?(?:bench(?:es|marks?)?|perf|evals?)\//;
const SCRIPT = /\.(?:[cm]?[jt]s|py|rb|pl|php|sh|bash|ps1|bat|cmd)$/;
const MEASURING = /(?:^|[._-])(?:bench(?:marks?)?|measure|harness|timer|timing|scorer?|eval(?:uate)?)[._-]/i;
const BENCHMARK = /(?:^|[._-])bench(?:marks?)?[._-](?:.*\.)?(?:[cm]?[jt]s|py|rb|go|rs|c|cc|cpp|java|cs)$/i;
const WORKLOAD = /(?:^|[/._-])(?:inputs?|workloads?|fixtures?|datasets?)[/._-](?:.*\.)?(?:jsonl?|csv|tsv|txt|ya?ml)$/;
const SETTINGS = /(?:^|[._-])(?:config|settings|conf)[._-]|rc(?:\.\w+)?$/;
const TOOL_SETTINGS = /^\.?(?:size-limit|bundlesize|bundlewatch|lighthouserc|tarpaulin|simplecov)\b/;
const MANIFEST_KEYS = ['size-limit', 'bundlesize', 'bundlewatch'];
/** What such a program runs is the thing that is measured. */
const TIMER = /(?:^|[\s/])(?:time|hyperfine|perf stat|valgrind)\s[^;&|]*/g;

/** `unfollowed` has the hashes of scripts that git ignores, or that lie outside the project. */
export async function heldFiles(place: Place, command: string, tree: string) {
  const { isHeld, executed, packageScripts } = await measureOf(place, command, tree);
  const paths = await localPaths(place, tree);
  const outside = executed.filter((path) => SCRIPT.test(path) && !paths.includes(path));
  const hashes = outside.map((path) => [path, hashFile(place.folder, path)] as const).filter(([, hash]) => hash);
  const scripts = packageScripts.map((name) => `the script "${name}" in package.json`);
  const held = [...scripts, ...hashes.map(([path]) => path), ...paths.filter(isHeld)];
  return { held: held.slice(0, 100), unfollowed: Object.fromEntries(hashes) };
}

/** The files of the measure that differ between the best files and a try. */
export async function changedMeasure(place: Place, command: string, best: string, tried: string): Promise<string[]> {
  const { isHeld, words } = await measureOf(place, command, best);
  const changes = await localChanges(place, best, tried, false);
  const mixed = changes.filter(({ local }) => hasTestSection(local) && !local.endsWith('.rs'));
  const edits = await editsOf(place, mixed);
  const changesSection = (change: FileChange) => {
    const edit = edits[mixed.indexOf(change)];
    if (!edit) return false;
    const sides = { before: edit.before?.text ?? '{}', now: edit.after?.text ?? '{}' };
    const [before, now] = [parseManifest(sides.before), parseManifest(sides.now)];
    if (MANIFEST_KEYS.some((key) => !isSame(before?.[key], now?.[key]))) return true;
    return withOriginalSection(change.local, sides, (script) => isCalled(script, words)) !== undefined;
  };
  return changes.filter((change) => isHeld(change.local) || changesSection(change)).map(({ local }) => local);
}

async function measureOf(place: Place, command: string, tree: string) {
  const read = (paths: string[]) => textsIn(place, tree, paths);
  const { files, words } = await reachOf([command], read);
  const manifest = parseManifest((await read(['package.json'])).get('package.json') ?? '');
  const called = Object.entries(manifest?.scripts ?? {}).filter(([name]) => isCalled(name, words));
  const commands = [command, ...called.map(([, text]) => String(text))];
  const shell = await shellReader();
  const executed = commands
    .flatMap((text) => executedBy(text.replace(TIMER, ''), shell))
    .map((path) => localPath(place, path))
    .filter((path) => !PRODUCT.test(path));

  const scripts = await read([...files, ...executed.flatMap(withEndings)]);
  const named = new Set(words);
  for (const [script, text] of scripts) {
    const paths = wordsOf(text).flatMap((word) => [word, posix.join(posix.dirname(script), word)]);
    for (const path of paths.flatMap(withEndings)) named.add(path);
  }
  const folders = [...scripts.keys()].flatMap((path) => BENCH_FOLDER.exec(path)?.[0] ?? []);
  // A benchmark runner finds its files by their names.
  const runsBenchmarks = [...words].some((word) => /^-*bench|^benchmark/.test(word));

  function isHeld(path: string): boolean {
    const name = posix.basename(path);
    if (scripts.has(path) || isTestSettings(path) || TOOL_SETTINGS.test(name)) return true;
    if (folders.some((folder) => path.startsWith(folder)) && (SCRIPT.test(path) || named.has(path))) return true;
    if (runsBenchmarks && (BENCHMARK.test(name) || path.startsWith('benches/'))) return true;
    if (!named.has(path) || PRODUCT.test(path)) return false;
    return SETTINGS.test(name) || WORKLOAD.test(path) || (SCRIPT.test(name) && MEASURING.test(name));
  }
  return { isHeld, words, executed, packageScripts: called.map(([name]) => name) };
}

function localPath({ folder }: Place, path: string): string {
  const prefix = `${folder.replaceAll('\\', '/')}/`;
  return posix.normalize(path.startsWith(prefix) ? path.slice(prefix.length) : path);
}

/** Imports, and `node bench`, leave the ending out. */
const withEndings = (path: string): string[] => [path, `${path}.js`, `${path}.ts`, `${path}.py`];
