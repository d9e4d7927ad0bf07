"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.registriesOf = registriesOf;
const node_child_process_1 = require("node:child_process");
const node_fs_1 = require("node:fs");
const node_os_1 = require("node:os");
const node_path_1 = require("node:path");
const locate_js_1 = require("../base/locate.js");
const SETTINGS = [
    '.npmrc',
    '.yarnrc',
    '.yarnrc.yml',
    '.bunfig.toml',
    '.config/pnpm/rc',
    '.config/pip/pip.conf',
    '.pip/pip.conf',
    '.config/uv/uv.toml',
    '.config/pypoetry/config.toml',
    '.cargo/config.toml',
];
const OF_PROJECT = [
    '.npmrc',
    '.yarnrc',
    '.yarnrc.yml',
    'package-lock.json',
    'pnpm-lock.yaml',
    'yarn.lock',
    'uv.lock',
    'poetry.lock',
    'Pipfile.lock',
    'requirements.txt',
    'Gemfile.lock',
    '.cargo/config.toml',
];
const AFTER_KEY = /(?:resolved|tarball|registry|RegistryServer|remote|index[-_]url|index|"dl"|\burl(?= =))["']?\s*[:= ]\s*["']?(?:sparse\+)?(https?:\/\/[^\s"'/]+)/gi;
const VARIABLES = /^(?:npm_config_registry|YARN_(?:NPM_)?REGISTRY\w*|(?:PIP|UV)_\w*INDEX\w*|GOPROXY)$/i;
const LOGIN = /token|auth|password|secret|key|:\/\/[^/\s]*@/i;
function registriesOf(folder) {
    const folders = [...new Set([folder, (0, locate_js_1.treeOf)(folder)])];
    const has = (name) => folders.some((each) => (0, node_fs_1.existsSync)((0, node_path_1.join)(each, name)));
    const settings = SETTINGS.map((path) => (0, node_path_1.join)((0, node_os_1.homedir)(), path)).filter(node_fs_1.existsSync);
    const crates = (0, node_path_1.join)(process.env.CARGO_HOME ?? (0, node_path_1.join)((0, node_os_1.homedir)(), '.cargo'), 'registry/index');
    const indexes = has('Cargo.toml') ? (0, locate_js_1.namesIn)(crates) : [];
    const files = [
        ...settings,
        '/etc/pip.conf',
        ...folders.flatMap((each) => OF_PROJECT.map((name) => (0, node_path_1.join)(each, name))),
        ...indexes.map((name) => (0, node_path_1.join)(crates, name, 'config.json')),
    ];
    const npm = has('package.json') ? ask('npm', 'config', 'get', 'registry') : '';
    const addresses = [
        ...files.flatMap((file) => [...(0, locate_js_1.textOf)(file).matchAll(AFTER_KEY)].map(([, address = '']) => address)),
        ...Object.entries(process.env).flatMap(([name, value = '']) => VARIABLES.test(name) ? value.split(/[\s,|]+/) : []),
        ...indexes.map((name) => `https://${name.replace(/-[\da-f]{16}$/, '')}`),
        ...(has('go.mod') ? ask('go', 'env', 'GOPROXY').split(/[,|]/) : []),
        npm,
    ];
    const hosts = [...new Set(addresses)].flatMap((address) => /^https?:/.test(address) && URL.canParse(address) ? new URL(address).host : []);
    const readable = settings.filter((file) => !LOGIN.test((0, locate_js_1.textOf)(file)));
    const env = {};
    const isNamed = (among, key) => among.some((file) => key.test((0, locate_js_1.textOf)(file)));
    const visible = [
        ...readable,
        ...folders.flatMap((each) => ['.npmrc', '.yarnrc.yml'].map((name) => (0, node_path_1.join)(each, name))),
    ];
    if (npm && !LOGIN.test(npm) && !isNamed(visible, /^registry\s*=/m))
        env.npm_config_registry = npm;
    if (npm && !LOGIN.test(npm) && has('.yarnrc.yml') && !isNamed(visible, /^npmRegistryServer:/m))
        env.YARN_NPM_REGISTRY_SERVER = npm;
    return { hosts: [...new Set(hosts)], readable, env };
}
function ask(program, ...args) {
    return (0, node_child_process_1.spawnSync)(program, args, { cwd: (0, node_os_1.homedir)(), encoding: 'utf8', timeout: 30_000 }).stdout?.trim() ?? '';
}
