"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.unfitScriptsOf = void 0;
exports.proposeChecks = proposeChecks;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const locate_js_1 = require("../base/locate.js");
const managers_js_1 = require("./managers.js");
const manifest_js_1 = require("./manifest.js");
const PYTHON_FILES = ['pyproject.toml', 'setup.py', 'setup.cfg', 'pytest.ini', 'tox.ini'];
const UNFIT = /--(?:watch(?:All)?|fix|write)(?![=\w-])/;
const USUAL = ['lint', 'typecheck', 'check', 'build', 'test'];
async function proposeChecks(folder) {
    const checks = [...(await packageChecks(folder)), ...makeChecks(folder), ...pythonChecks(folder)];
    if ((0, node_fs_1.existsSync)((0, node_path_1.join)(folder, 'Cargo.toml')))
        checks.push('cargo test');
    if ((0, node_fs_1.existsSync)((0, node_path_1.join)(folder, 'go.mod')))
        checks.push('go vet ./...', 'go test ./...');
    return checks;
}
async function packageChecks(folder) {
    const manager = await (0, managers_js_1.nodeManagerOf)(folder);
    const real = usualScriptsOf(folder).flatMap(([name, run]) => (UNFIT.test(run) ? [] : name));
    return real.map((name) => (manager === 'npm' && name === 'test' ? 'npm test' : `${manager} run ${name}`));
}
const unfitScriptsOf = (folder) => usualScriptsOf(folder).flatMap(([name, run]) => (UNFIT.test(run) ? name : []));
exports.unfitScriptsOf = unfitScriptsOf;
function usualScriptsOf(folder) {
    const scripts = (0, manifest_js_1.parseManifest)((0, locate_js_1.textOf)((0, node_path_1.join)(folder, 'package.json')))?.scripts ?? {};
    const named = USUAL.map((name) => [name, `${scripts[name] ?? ''}`]);
    return named.filter(([, run]) => run && !run.includes('no test specified'));
}
function makeChecks(folder) {
    const makefile = (0, locate_js_1.textOf)((0, node_path_1.join)(folder, 'Makefile'));
    const targets = USUAL.filter((name) => new RegExp(`^${name} *:(?!=)`, 'm').test(makefile));
    return targets.map((name) => `make ${name}`);
}
function pythonChecks(folder) {
    const file = (0, node_path_1.join)(folder, 'pyproject.toml');
    if (!PYTHON_FILES.some((name) => (0, node_fs_1.existsSync)((0, node_path_1.join)(folder, name))))
        return [];
    const project = (0, locate_js_1.textOf)(file);
    const checks = [];
    if (project.includes('[tool.ruff'))
        checks.push('ruff check .');
    if (project.includes('[tool.mypy'))
        checks.push('mypy .');
    const prefix = (0, managers_js_1.pythonStarterOf)(folder);
    return [...checks, 'pytest'].map((check) => prefix + check);
}
