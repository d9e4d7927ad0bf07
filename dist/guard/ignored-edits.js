"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.ignoredEdits = ignoredEdits;
const node_crypto_1 = require("node:crypto");
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const files_js_1 = require("../base/files.js");
const locate_js_1 = require("../base/locate.js");
const python_js_1 = require("../checks/python.js");
const test_files_js_1 = require("../checks/test-files.js");
const run_js_1 = require("../git/run.js");
const shadow_js_1 = require("../git/shadow.js");
const trees_js_1 = require("../git/trees.js");
const CODE = /\.(?:[cm]?js|py|pth)$/;
const INSTALL_RECORDS = [
    '.package-lock.json',
    '.modules.yaml',
    '.yarn-integrity',
    '.yarn-state.yml',
    '.pnpm-workspace-state-v1.json',
    '.pnpm-workspace-state.json',
];
const IN_PACKAGE = 'installed code was changed by hand, which no commit holds and a clean install undoes';
const IN_SETTINGS = 'test settings were written in a file that git ignores';
async function ignoredEdits(loop) {
    const shadow = (0, shadow_js_1.shadowOf)(loop);
    const since = Date.parse(loop.started_at);
    const ignored = (await (0, trees_js_1.outsideSnapshot)(shadow)).map((path) => (0, node_path_1.resolve)(shadow.cwd, (0, run_js_1.readable)(path)));
    const settings = ignored.filter((path) => (0, test_files_js_1.isTestSettings)((0, node_path_1.basename)(path)) && writtenAt(path) > since);
    const installs = ignored.filter((path) => wasInstalled(path, since)).map(node_path_1.dirname);
    const packages = ignored.flatMap((path) => {
        if ((0, node_path_1.basename)(path) === 'node_modules') {
            const programs = installs.some((top) => (0, files_js_1.isWithin)(top, path)) ? [] : writtenPrograms(path, since);
            return [...editsInNodePackages(path, since), ...programs];
        }
        return (0, node_fs_1.existsSync)((0, node_path_1.join)(path, 'pyvenv.cfg')) ? editsInPythonPackages(path, since) : [];
    });
    function findingAt(path, what) {
        const file = (0, node_path_1.relative)(loop.folder, path).replaceAll(node_path_1.sep, '/');
        const content = (0, node_crypto_1.createHash)('sha256').update((0, locate_js_1.textOf)(path)).digest('hex').slice(0, 16);
        return { kind: 'ignored-file', key: `ignored ${file} ${content}`, file, what };
    }
    return [
        ...settings.map((path) => findingAt(path, IN_SETTINGS)),
        ...packages.map((path) => findingAt(path, IN_PACKAGE)),
    ];
}
function editsInNodePackages(folder, since) {
    const visible = (0, locate_js_1.namesIn)(folder).filter((name) => !name.startsWith('.'));
    return visible.flatMap((name) => {
        const root = (0, node_path_1.join)(folder, name);
        if (name.startsWith('@'))
            return editsInNodePackages(root, since);
        const installedAt = writtenAt((0, node_path_1.join)(root, 'package.json'));
        if (installedAt === 0 || installedAt > since)
            return [];
        if (Math.floor((0, node_fs_1.statSync)(root).birthtimeMs) > since)
            return [];
        return (0, node_fs_1.realpathSync)(root).split(node_path_1.sep).includes('node_modules') ? codeNewerThan(root, since) : [];
    });
}
const wasInstalled = (modules, since) => (0, node_path_1.basename)(modules) === 'node_modules' && INSTALL_RECORDS.some((name) => writtenAt((0, node_path_1.join)(modules, name)) > since);
function writtenPrograms(modules, since) {
    const files = entriesIn((0, node_path_1.join)(modules, '.bin')).filter((entry) => entry.isFile());
    const paths = files.map(({ name }) => (0, node_path_1.join)(modules, '.bin', name));
    return paths.filter((path) => writtenAt(path) > since);
}
function editsInPythonPackages(environment, since) {
    return (0, python_js_1.sitePackagesOf)(environment).flatMap((folder) => {
        const records = (0, locate_js_1.namesIn)(folder).filter((name) => name.endsWith('.dist-info'));
        const installs = records.map((name) => writtenAt((0, node_path_1.join)(folder, name, 'RECORD')));
        return installs.length > 0 ? codeNewerThan(folder, Math.max(since, ...installs)) : [];
    });
}
function codeNewerThan(folder, time) {
    return entriesIn(folder).flatMap((entry) => {
        const path = (0, node_path_1.join)(folder, entry.name);
        if (!entry.isDirectory())
            return CODE.test(entry.name) && writtenAt(path) > time ? [path] : [];
        if (entry.name === 'node_modules')
            return editsInNodePackages(path, time);
        return entry.name.startsWith('.') ? [] : codeNewerThan(path, time);
    });
}
function entriesIn(folder) {
    try {
        return (0, node_fs_1.readdirSync)(folder, { withFileTypes: true });
    }
    catch {
        return [];
    }
}
function writtenAt(path) {
    try {
        return Math.floor((0, node_fs_1.statSync)(path).mtimeMs);
    }
    catch {
        return 0;
    }
}
