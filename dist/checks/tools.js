"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.toolsOf = toolsOf;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const locate_js_1 = require("../base/locate.js");
const managers_js_1 = require("./managers.js");
const manifest_js_1 = require("./manifest.js");
const SCRIPT = /^(?:test|lint|format|fmt|prettier|type-?check|types|tsc|check|build|compile)(?:[:-]|$)/;
const RISKY = /deploy|publish|release|prod|upload|push|migrat|seed|ship/;
const NODE_TOOLS = ['vitest', 'jest', 'mocha', 'ava', 'tape', 'tsc', 'eslint', 'prettier', 'biome', 'oxlint'];
const PYTHON_TOOLS = ['pytest', 'ruff', 'black', 'mypy', 'pyright', 'flake8'];
async function toolsOf(folder) {
    const has = (name) => [folder, (0, locate_js_1.treeOf)(folder)].some((each) => (0, node_fs_1.existsSync)((0, node_path_1.join)(each, name)));
    const commands = [];
    const manifest = (0, manifest_js_1.parseManifest)((0, locate_js_1.textOf)((0, node_path_1.join)(folder, 'package.json')));
    if (manifest) {
        const manager = await (0, managers_js_1.nodeManagerOf)(folder);
        const scripts = Object.keys(manifest.scripts ?? {}).filter((name) => SCRIPT.test(name) && !RISKY.test(name) && /^[\w:.-]+$/.test(name));
        const installed = NODE_TOOLS.filter((name) => has(`node_modules/.bin/${name}`) ||
            (has('.pnp.cjs') && (0, locate_js_1.textOf)((0, node_path_1.join)(folder, 'package.json')).includes(`"${name}"`)));
        const starter = { npm: 'npx', pnpm: 'pnpm exec', bun: 'bunx' }[manager] ?? manager;
        commands.push(...scripts.map((name) => `${manager} run ${name}`), ...installed.map((name) => `${starter} ${name}`), 'node --test');
        commands.push(...scripts.filter((name) => manager !== 'npm' || name === 'test').map((name) => `${manager} ${name}`));
    }
    const project = (0, locate_js_1.textOf)((0, node_path_1.join)(folder, 'pyproject.toml'));
    const python = PYTHON_TOOLS.filter((name) => project.includes(name) || has(`.venv/bin/${name}`));
    commands.push(...python.map((name) => (0, managers_js_1.pythonStarterOf)(folder) + name));
    if (has('Cargo.toml'))
        commands.push(...['test', 'build', 'check', 'clippy', 'fmt'].map((name) => `cargo ${name}`));
    if (has('go.mod'))
        commands.push('go test', 'go vet', 'go build', 'gofmt');
    return commands.map((command) => `${command} *`);
}
