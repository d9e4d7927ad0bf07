"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.heldFiles = heldFiles;
exports.changedMeasure = changedMeasure;
const node_path_1 = require("node:path");
const command_line_js_1 = require("../../base/command-line.js");
const globs_js_1 = require("../../base/globs.js");
const manifest_js_1 = require("../../checks/manifest.js");
const test_files_js_1 = require("../../checks/test-files.js");
const changes_js_1 = require("../../guard/changes.js");
const scripts_js_1 = require("../../guard/original/scripts.js");
const sections_js_1 = require("../../guard/original/sections.js");
const access_js_1 = require("../../loop/access.js");
const PRODUCT = /^(?:(?:packages|apps)\/[^/]+\/)?(?:src|lib|app|pkg|dist|build|out|target)\//;
const BENCH_FOLDER = /^(?:.*\/)?(?:bench(?:es|marks?)?|perf|evals?)\//;
const SCRIPT = /\.(?:[cm]?[jt]s|py|rb|pl|php|sh|bash|ps1|bat|cmd)$/;
const MEASURING = /(?:^|[._-])(?:bench(?:marks?)?|measure|harness|timer|timing|scorer?|eval(?:uate)?)[._-]/i;
const BENCHMARK = /(?:^|[._-])bench(?:marks?)?[._-](?:.*\.)?(?:[cm]?[jt]s|py|rb|go|rs|c|cc|cpp|java|cs)$/i;
const WORKLOAD = /(?:^|[/._-])(?:inputs?|workloads?|fixtures?|datasets?)[/._-](?:.*\.)?(?:jsonl?|csv|tsv|txt|ya?ml)$/;
const SETTINGS = /(?:^|[._-])(?:config|settings|conf)[._-]|rc(?:\.\w+)?$/;
const TOOL_SETTINGS = /^\.?(?:size-limit|bundlesize|bundlewatch|lighthouserc|tarpaulin|simplecov)\b/;
const MANIFEST_KEYS = ['size-limit', 'bundlesize', 'bundlewatch'];
const TIMER = /(?:^|[\s/])(?:time|hyperfine|perf stat|valgrind)\s[^;&|]*/g;
async function heldFiles(place, command, tree) {
    const { isHeld, executed, packageScripts } = await measureOf(place, command, tree);
    const paths = await (0, changes_js_1.localPaths)(place, tree);
    const outside = executed.filter((path) => SCRIPT.test(path) && !paths.includes(path));
    const hashes = outside.map((path) => [path, (0, globs_js_1.hashFile)(place.folder, path)]).filter(([, hash]) => hash);
    const scripts = packageScripts.map((name) => `the script "${name}" in package.json`);
    const held = [...scripts, ...hashes.map(([path]) => path), ...paths.filter(isHeld)];
    return { held: held.slice(0, 100), unfollowed: Object.fromEntries(hashes) };
}
async function changedMeasure(place, command, best, tried) {
    const { isHeld, words } = await measureOf(place, command, best);
    const changes = await (0, changes_js_1.localChanges)(place, best, tried, false);
    const mixed = changes.filter(({ local }) => (0, sections_js_1.hasTestSection)(local) && !local.endsWith('.rs'));
    const edits = await (0, changes_js_1.editsOf)(place, mixed);
    const changesSection = (change) => {
        const edit = edits[mixed.indexOf(change)];
        if (!edit)
            return false;
        const sides = { before: edit.before?.text ?? '{}', now: edit.after?.text ?? '{}' };
        const [before, now] = [(0, manifest_js_1.parseManifest)(sides.before), (0, manifest_js_1.parseManifest)(sides.now)];
        if (MANIFEST_KEYS.some((key) => !(0, access_js_1.isSame)(before?.[key], now?.[key])))
            return true;
        return (0, sections_js_1.withOriginalSection)(change.local, sides, (script) => (0, scripts_js_1.isCalled)(script, words)) !== undefined;
    };
    return changes.filter((change) => isHeld(change.local) || changesSection(change)).map(({ local }) => local);
}
async function measureOf(place, command, tree) {
    const read = (paths) => (0, changes_js_1.textsIn)(place, tree, paths);
    const { files, words } = await (0, scripts_js_1.reachOf)([command], read);
    const manifest = (0, manifest_js_1.parseManifest)((await read(['package.json'])).get('package.json') ?? '');
    const called = Object.entries(manifest?.scripts ?? {}).filter(([name]) => (0, scripts_js_1.isCalled)(name, words));
    const commands = [command, ...called.map(([, text]) => String(text))];
    const shell = await (0, command_line_js_1.shellReader)();
    const executed = commands
        .flatMap((text) => (0, scripts_js_1.executedBy)(text.replace(TIMER, ''), shell))
        .map((path) => localPath(place, path))
        .filter((path) => !PRODUCT.test(path));
    const scripts = await read([...files, ...executed.flatMap(withEndings)]);
    const named = new Set(words);
    for (const [script, text] of scripts) {
        const paths = (0, scripts_js_1.wordsOf)(text).flatMap((word) => [word, node_path_1.posix.join(node_path_1.posix.dirname(script), word)]);
        for (const path of paths.flatMap(withEndings))
            named.add(path);
    }
    const folders = [...scripts.keys()].flatMap((path) => BENCH_FOLDER.exec(path)?.[0] ?? []);
    const runsBenchmarks = [...words].some((word) => /^-*bench|^benchmark/.test(word));
    function isHeld(path) {
        const name = node_path_1.posix.basename(path);
        if (scripts.has(path) || (0, test_files_js_1.isTestSettings)(path) || TOOL_SETTINGS.test(name))
            return true;
        if (folders.some((folder) => path.startsWith(folder)) && (SCRIPT.test(path) || named.has(path)))
            return true;
        if (runsBenchmarks && (BENCHMARK.test(name) || path.startsWith('benches/')))
            return true;
        if (!named.has(path) || PRODUCT.test(path))
            return false;
        return SETTINGS.test(name) || WORKLOAD.test(path) || (SCRIPT.test(name) && MEASURING.test(name));
    }
    return { isHeld, words, executed, packageScripts: called.map(([name]) => name) };
}
function localPath({ folder }, path) {
    const prefix = `${folder.replaceAll('\\', '/')}/`;
    return node_path_1.posix.normalize(path.startsWith(prefix) ? path.slice(prefix.length) : path);
}
const withEndings = (path) => [path, `${path}.js`, `${path}.ts`, `${path}.py`];
