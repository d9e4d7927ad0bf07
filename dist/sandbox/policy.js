"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.portsAmong = exports.alsoReading = void 0;
exports.policyOf = policyOf;
exports.policyOfCopy = policyOfCopy;
exports.letsThrough = letsThrough;
exports.rulesOf = rulesOf;
exports.ownFolderOf = ownFolderOf;
exports.removeOwnFolder = removeOwnFolder;
exports.hiddenFolders = hiddenFolders;
const node_fs_1 = require("node:fs");
const node_os_1 = require("node:os");
const node_path_1 = require("node:path");
const errors_js_1 = require("../base/errors.js");
const files_js_1 = require("../base/files.js");
const locate_js_1 = require("../base/locate.js");
const private_folder_js_1 = require("../base/private-folder.js");
const secrets_js_1 = require("../base/secrets.js");
const toolchains_js_1 = require("./toolchains.js");
const SHARED = ['/home', '/root', '/Users', '/tmp', '/var/tmp', '/run', '/mnt', '/media', '/Volumes'];
const LOOPBACK = /^(?:localhost|127\.0\.0\.1):(\d+)$/;
const USUAL_VARIABLES = /^(?:PATH|HOME|USER|LOGNAME|SHELL|PWD|LANG|LANGUAGE|LC_\w+|TZ|TERM|COLORTERM|NO_COLOR|FORCE_COLOR|CI|SSL_CERT_\w+|XDG_(?:CONFIG|CACHE|DATA)_HOME|GIT_CONFIG_NOSYSTEM|CC|CXX|CFLAGS|LDFLAGS|LD_LIBRARY_PATH|PKG_CONFIG_PATH|SDKROOT|DEVELOPER_DIR|JAVA_HOME|VIRTUAL_?ENV\w*|PYTHON\w+|RUST\w+|GO(?:ROOT|PATH|FLAGS|PROXY|TOOLCHAIN)|(?:RALPH|NODE|NVM|VOLTA|FNM|ASDF|MISE|COREPACK|npm_config|pnpm_config|PNPM|YARN|BUN|TURBO|NX|PLAYWRIGHT|PYENV|PIP|UV|POETRY|CONDA|CARGO|GRADLE|GEM|BUNDLE|RBENV)_\w+)$/i;
function policyOf(loop, { commits = false } = {}) {
    if (!loop.sandbox)
        return undefined;
    const top = (0, locate_js_1.treeOf)(loop.folder);
    const own = ownFolderOf(loop);
    const git = gitFoldersOf(top, loop);
    const hosts = [...loop.sandbox.hosts, ...opened(loop, 'host')];
    const settings = [...new Set([top, loop.folder])].map((folder) => (0, node_path_1.join)(folder, '.claude'));
    for (const folder of settings)
        (0, node_fs_1.mkdirSync)(folder, { recursive: true });
    return {
        own,
        hidden: [...hiddenFolders(), ...git.records],
        readable: [
            ...loop.sandbox.readable,
            ...(commits ? [] : git.folders),
            ...logsOf(loop),
            ...opened(loop, 'read').map(pathFrom(loop)),
        ],
        writable: [
            top,
            (0, node_path_1.join)(own, 'tmp'),
            (0, node_path_1.join)(own, 'cache'),
            ...loop.sandbox.writable,
            ...(commits ? git.folders : []),
            ...opened(loop, 'write').map(pathFrom(loop)),
        ],
        readOnly: [...settings, ...git.pointers, ...(commits ? git.settings : git.folders), '/tmp/claude'],
        forbidden: commits ? git.forbidden : [],
        hosts,
        ports: [...opened(loop, 'port').map(Number), ...(0, exports.portsAmong)(hosts)],
        variables: opened(loop, 'env'),
        hasCommittedSettings: loop.sandbox.has_committed_settings,
        env: { ...loop.sandbox.env, ...(0, toolchains_js_1.cachesIn)((0, node_path_1.join)(own, 'cache'), loop) },
    };
}
function policyOfCopy(loop, folder) {
    const policy = policyOf(loop);
    if (!policy)
        return undefined;
    const isProjects = (path) => path === (0, locate_js_1.treeOf)(loop.folder) || loop.sandbox?.writable.includes(path);
    return {
        ...policy,
        readable: [...policy.readable, ...policy.writable.filter(isProjects)],
        writable: [folder, ...policy.writable.filter((path) => !isProjects(path))],
    };
}
const alsoReading = (policy, paths) => policy && { ...policy, readable: [...policy.readable, ...paths] };
exports.alsoReading = alsoReading;
const portsAmong = (hosts) => hosts.flatMap((host) => LOOPBACK.exec(host)?.[1] ?? []).map(Number);
exports.portsAmong = portsAmong;
function letsThrough({ variables }, name, value = '') {
    return variables.includes(name) || (USUAL_VARIABLES.test(name) && !(0, secrets_js_1.isSecretName)(name) && (0, secrets_js_1.mask)(value) === value);
}
function rulesOf(policy) {
    const writable = existing(policy.writable);
    const hidden = existing(policy.hidden);
    const readable = existing(policy.readable).filter((path) => !writable.some((each) => (0, files_js_1.isWithin)(path, each)));
    return {
        filesystem: {
            denyRead: hidden,
            allowRead: [...readable, ...writable],
            allowWrite: writable,
            denyWrite: existing(policy.readOnly),
        },
        network: {
            allowedDomains: [...new Set([...policy.hosts, ...policy.ports.map((port) => `127.0.0.1:${port}`)])],
            deniedDomains: [],
            strictAllowlist: true,
            allowLocalBinding: true,
            allowAllUnixSockets: true,
        },
    };
}
function ownFolderOf({ id, worker }) {
    const ofLoop = ownPathOf(id);
    (0, node_fs_1.mkdirSync)(ofLoop, { recursive: true, mode: 0o700 });
    const stat = (0, node_fs_1.lstatSync)(ofLoop);
    if (!stat.isDirectory() || stat.uid !== process.getuid?.())
        throw new errors_js_1.Refusal(`${ofLoop} is not yours. Have it removed.`);
    const own = worker ? (0, node_path_1.join)(ofLoop, String(worker.number)) : ofLoop;
    for (const name of ['tmp', 'cache', 'run'])
        (0, node_fs_1.mkdirSync)((0, node_path_1.join)(own, name), { recursive: true });
    return own;
}
function removeOwnFolder({ id }) {
    try {
        (0, node_fs_1.rmSync)(ownPathOf(id), { recursive: true, force: true });
    }
    catch {
    }
}
function hiddenFolders() {
    const sockets = [process.env.SSH_AUTH_SOCK, process.env.DOCKER_HOST?.replace(/^unix:\/\//, '')];
    const ofSockets = sockets.flatMap((path) => (path && (0, node_path_1.isAbsolute)(path) ? (0, node_path_1.dirname)(path) : []));
    const ofUser = [(0, node_os_1.homedir)(), (0, node_os_1.tmpdir)(), process.env.XDG_STATE_HOME, process.env.XDG_RUNTIME_DIR];
    return [...ofUser, ...SHARED, ...ofSockets].filter((path) => Boolean(path) && path !== '/');
}
function ownPathOf(id) {
    const usual = (0, node_fs_1.realpathSync)((0, node_os_1.tmpdir)());
    return (0, node_path_1.join)(Buffer.byteLength(usual) > 40 ? (0, node_fs_1.realpathSync)('/tmp') : usual, `ralph-${id}`);
}
const opened = ({ settings }, kind) => settings.open.filter((each) => each.startsWith(`${kind}:`)).map((each) => each.slice(kind.length + 1));
const pathFrom = (loop) => (path) => (0, node_path_1.resolve)((0, locate_js_1.homeOf)(loop).folder, path.replace(/^~(?=\/|$)/, (0, node_os_1.homedir)()));
const logsOf = (loop) => (loop.worker ? [(0, locate_js_1.recordsOf)(loop)] : []);
const existing = (paths) => [
    ...new Set(paths.filter(node_fs_1.existsSync).map((path) => (0, node_fs_1.realpathSync)(path))),
];
function gitFoldersOf(top, loop) {
    const repository = (0, locate_js_1.repositoryOf)(top);
    if (!repository)
        return {
            folders: [],
            records: [(0, node_path_1.join)((0, private_folder_js_1.privateFolderOf)(loop).dir, 'git')],
            pointers: [],
            settings: [],
            forbidden: [],
        };
    const { commonDir, gitDir } = repository;
    const inEach = (folder, names) => (0, locate_js_1.namesIn)((0, node_path_1.join)(commonDir, folder)).flatMap((each) => names.map((name) => (0, node_path_1.join)(commonDir, folder, each, name)));
    const submodules = [...(0, locate_js_1.textOf)((0, node_path_1.join)(top, '.gitmodules')).matchAll(/^\s*path\s*=\s*(.+)$/gm)];
    const forbidden = [
        (0, node_path_1.join)(commonDir, 'commondir'),
        ...[commonDir, gitDir].map((folder) => (0, node_path_1.join)(folder, 'config.worktree')),
    ];
    return {
        folders: [commonDir],
        records: [(0, locate_js_1.registryOf)(repository)],
        pointers: [top, ...submodules.map(([, path = '']) => (0, node_path_1.join)(top, path.trim()))]
            .map((folder) => (0, node_path_1.join)(folder, '.git'))
            .filter((path) => path !== commonDir),
        settings: [
            ...['hooks', 'config', 'ralph'].map((name) => (0, node_path_1.join)(commonDir, name)),
            ...inEach('modules', ['hooks', 'config']),
            ...inEach('worktrees', ['commondir', 'gitdir']),
            ...forbidden,
        ],
        forbidden: forbidden.filter((path) => !(0, node_fs_1.existsSync)(path)),
    };
}
