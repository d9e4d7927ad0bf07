"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.editablePaths = editablePaths;
exports.sitePackagesOf = sitePackagesOf;
const node_path_1 = require("node:path");
const locate_js_1 = require("../base/locate.js");
function editablePaths(folders, relocate, given = '') {
    const environments = [...folders, process.env.VIRTUAL_ENV, process.env.CONDA_PREFIX];
    const installed = environments.flatMap((folder) => (folder ? sitePackagesOf(folder) : [])).flatMap(importRoots);
    const moved = installed.filter((path) => relocate(path) !== path).map(relocate);
    if (moved.length === 0)
        return {};
    return { PYTHONPATH: [given, ...new Set(moved)].filter(Boolean).join(node_path_1.delimiter) };
}
function sitePackagesOf(environment) {
    const versions = (0, locate_js_1.namesIn)((0, node_path_1.join)(environment, 'lib')).filter((name) => name.startsWith('py'));
    const folders = [...versions.map((version) => (0, node_path_1.join)('lib', version)), 'Lib'];
    return folders.map((folder) => (0, node_path_1.join)(environment, folder, 'site-packages'));
}
function importRoots(sitePackages) {
    return (0, locate_js_1.namesIn)(sitePackages).flatMap((name) => {
        if (name.endsWith('.pth'))
            return (0, locate_js_1.textOf)((0, node_path_1.join)(sitePackages, name)).match(/^(?!import\b|#).+/gm) ?? [];
        if (!/^__editable__.*finder\.py$/.test(name))
            return [];
        const mapping = /^MAPPING\b.*/m.exec((0, locate_js_1.textOf)((0, node_path_1.join)(sitePackages, name)))?.[0] ?? '';
        return [...mapping.matchAll(/': '([^']+)'/g)].map(([, path = '']) => (0, node_path_1.dirname)(path.replaceAll('\\\\', '\\')));
    });
}
