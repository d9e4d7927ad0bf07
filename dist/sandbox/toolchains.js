"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.toolchainsOf = toolchainsOf;
exports.poetryEnvironmentsOf = poetryEnvironmentsOf;
exports.cachesIn = cachesIn;
exports.installOf = installOf;
exports.targetOf = targetOf;
const node_crypto_1 = require("node:crypto");
const node_fs_1 = require("node:fs");
const node_os_1 = require("node:os");
const node_path_1 = require("node:path");
const files_js_1 = require("../base/files.js");
const locate_js_1 = require("../base/locate.js");
const program_js_1 = require("../base/program.js");
const TOOL_FOLDERS = [
    '.gitconfig',
    '.gitignore',
    '.gitignore_global',
    '.config/git/config',
    '.config/git/ignore',
    '.tool-versions',
    '.nvm',
    '.volta',
    '.fnm',
    '.asdf',
    '.pyenv',
    '.rbenv',
    '.rustup',
    '.sdkman/candidates',
    '.bun/bin',
    '.yarn/berry/cache',
    '.m2/repository',
    '.gradle/wrapper',
    '.gradle/jdks',
    'go/pkg/mod',
    '.cargo/bin',
    '.cargo/registry',
    '.cargo/git',
    ...['mise', 'fnm', 'uv/python', 'uv/tools', 'pipx/venvs', 'pypoetry', 'virtualenvs'].map((name) => `.local/share/${name}`),
    ...['.cache', 'Library/Caches'].flatMap((caches) => ['node/corepack', 'ms-playwright', 'Cypress', 'puppeteer'].map((name) => `${caches}/${name}`)),
];
const TOOL_VARIABLES = [
    'JAVA_HOME',
    'VIRTUAL_ENV',
    'CONDA_PREFIX',
    'RUSTUP_HOME',
    'PYENV_ROOT',
    'GOROOT',
    'NODE_EXTRA_CA_CERTS',
    'SSL_CERT_FILE',
    'PLAYWRIGHT_BROWSERS_PATH',
];
const BESIDE_BIN = ['lib', 'lib64', 'libexec', 'include', 'pyvenv.cfg', 'conda-meta'];
function toolchainsOf(folder, hidden) {
    const isHidden = (path) => hidden.some((each) => (0, files_js_1.isWithin)(each, path));
    const onPath = (process.env.PATH ?? '').split(node_path_1.delimiter).filter((path) => (0, node_path_1.isAbsolute)(path) && isHidden(path));
    const programs = [process.execPath, ...onPath.flatMap((bin) => (0, program_js_1.programsIn)(bin).map((name) => (0, node_path_1.join)(bin, name)))];
    const pythons = [folder, (0, locate_js_1.treeOf)(folder)].flatMap((each) => ['.venv', 'venv'].map((name) => (0, node_path_1.join)(each, name, 'bin/python')));
    const interpreters = pythons.flatMap(targetOf).filter((path) => /\/bin\/python[\d.]*$/.test(path));
    const paths = [
        ...TOOL_FOLDERS.map((path) => (0, node_path_1.join)((0, node_os_1.homedir)(), path)),
        ...TOOL_VARIABLES.flatMap((name) => process.env[name] ?? []),
        ...onPath.flatMap(withNeighbours),
        ...[...programs.flatMap(targetOf), ...interpreters].flatMap(installOf),
    ];
    const usable = [...new Set(paths)].filter((path) => isHidden(path) && (0, node_fs_1.existsSync)(path) && !hidden.some((each) => (0, files_js_1.isWithin)(path, each)));
    return usable.filter((path) => !usable.some((other) => other !== path && (0, files_js_1.isWithin)(other, path)));
}
function poetryEnvironmentsOf(folder) {
    const hash = (0, node_crypto_1.createHash)('sha256').update((0, node_fs_1.realpathSync)(folder)).digest('base64url').slice(0, 8);
    const home = poetryHome();
    return (0, locate_js_1.namesIn)(home)
        .filter((name) => name.includes(`-${hash}-py`))
        .map((name) => (0, node_path_1.join)(home, name));
}
function cachesIn(caches, loop) {
    const has = (name) => [loop.folder, (0, locate_js_1.treeOf)(loop.folder)].some((folder) => (0, node_fs_1.existsSync)((0, node_path_1.join)(folder, name)));
    const env = {
        npm_config_cache: (0, node_path_1.join)(caches, 'npm'),
        BUN_INSTALL_CACHE_DIR: (0, node_path_1.join)(caches, 'bun'),
        PIP_CACHE_DIR: (0, node_path_1.join)(caches, 'pip'),
        UV_CACHE_DIR: (0, node_path_1.join)(caches, 'uv'),
        POETRY_CACHE_DIR: (0, node_path_1.join)(caches, 'poetry'),
        POETRY_VIRTUALENVS_PATH: poetryHome(),
        GOCACHE: (0, node_path_1.join)(caches, 'go'),
        GOMODCACHE: (0, node_path_1.join)(caches, 'go-modules'),
        GRADLE_USER_HOME: (0, node_path_1.join)(caches, 'gradle'),
    };
    if (has('Cargo.toml'))
        env.CARGO_HOME = cargoHomeIn(caches);
    if (has('poetry.lock') && poetryEnvironmentsOf(loop.folder).length === 0)
        env.POETRY_VIRTUALENVS_IN_PROJECT = 'true';
    const store = /storeDir"?: "?([^"\n]+)\/v\d+"?,?$/m.exec((0, locate_js_1.textOf)((0, node_path_1.join)((0, locate_js_1.treeOf)(loop.folder), 'node_modules/.modules.yaml')))?.[1];
    for (const name of ['npm_config_store_dir', 'pnpm_config_store_dir'])
        if (has('pnpm-lock.yaml'))
            env[name] = store ?? (0, node_path_1.join)(caches, 'pnpm');
    if (has('.yarnrc.yml') && !/^enableGlobalCache: false/m.test((0, locate_js_1.textOf)((0, node_path_1.join)((0, locate_js_1.treeOf)(loop.folder), '.yarnrc.yml')))) {
        const cache = (0, files_js_1.ignoredFolder)((0, node_path_1.join)((0, locate_js_1.treeOf)(loop.folder), '.yarn', 'ralph'));
        Object.assign(env, {
            YARN_ENABLE_GLOBAL_CACHE: 'false',
            YARN_ENABLE_MIRROR: 'false',
            YARN_CACHE_FOLDER: (0, node_path_1.join)(cache, 'cache'),
        });
    }
    return env;
}
function cargoHomeIn(caches) {
    const [own, persons] = [(0, node_path_1.join)(caches, 'cargo'), process.env.CARGO_HOME ?? (0, node_path_1.join)((0, node_os_1.homedir)(), '.cargo')];
    if ((0, node_fs_1.existsSync)(own))
        return own;
    (0, node_fs_1.mkdirSync)(own);
    if ((0, node_fs_1.existsSync)((0, node_path_1.join)(persons, 'registry/index')))
        (0, node_fs_1.cpSync)((0, node_path_1.join)(persons, 'registry/index'), (0, node_path_1.join)(own, 'registry/index'), { recursive: true });
    for (const registry of (0, locate_js_1.namesIn)((0, node_path_1.join)(persons, 'registry/cache'))) {
        const [from, to] = [persons, own].map((home) => (0, node_path_1.join)(home, 'registry/cache', registry));
        (0, node_fs_1.mkdirSync)(to, { recursive: true });
        for (const crate of (0, locate_js_1.namesIn)(from))
            (0, node_fs_1.symlinkSync)((0, node_path_1.join)(from, crate), (0, node_path_1.join)(to, crate));
    }
    if ((0, node_fs_1.existsSync)((0, node_path_1.join)(persons, 'config.toml')))
        (0, node_fs_1.symlinkSync)((0, node_path_1.join)(persons, 'config.toml'), (0, node_path_1.join)(own, 'config.toml'));
    return own;
}
function poetryHome() {
    const caches = process.platform === 'darwin'
        ? (0, node_path_1.join)((0, node_os_1.homedir)(), 'Library/Caches')
        : (process.env.XDG_CACHE_HOME ?? (0, node_path_1.join)((0, node_os_1.homedir)(), '.cache'));
    return (process.env.POETRY_VIRTUALENVS_PATH ?? (0, node_path_1.join)(process.env.POETRY_CACHE_DIR ?? (0, node_path_1.join)(caches, 'pypoetry'), 'virtualenvs'));
}
function installOf(program) {
    const packages = /^.*?\/node_modules(?=\/)/.exec(program)?.[0];
    if (packages)
        return [packages];
    return (0, node_path_1.basename)((0, node_path_1.dirname)(program)) === 'bin' ? withNeighbours((0, node_path_1.dirname)(program)) : [program];
}
function withNeighbours(bin) {
    if ((0, node_path_1.basename)(bin) !== 'bin' || (0, node_path_1.dirname)(bin) === (0, node_os_1.homedir)())
        return [bin];
    if ((0, node_fs_1.existsSync)((0, node_path_1.join)(bin, '../conda-meta')))
        return [(0, node_path_1.dirname)(bin)];
    return [bin, ...BESIDE_BIN.map((name) => (0, node_path_1.join)((0, node_path_1.dirname)(bin), name))];
}
function targetOf(path) {
    try {
        return [(0, node_fs_1.realpathSync)(path)];
    }
    catch {
        return [];
    }
}
