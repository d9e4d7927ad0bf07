"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.ancestors = exports.namesIn = exports.hasSessionFile = exports.mayDriveLoop = exports.treeOf = exports.stateFilesIn = exports.registryOf = exports.liveFile = exports.recordsOf = exports.homeOf = exports.recordsRoot = void 0;
exports.repositoryOf = repositoryOf;
exports.repositoriesAround = repositoriesAround;
exports.foldersSeenFrom = foldersSeenFrom;
exports.sessionFiles = sessionFiles;
exports.textOf = textOf;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const recordsRoot = (folder) => (0, node_path_1.join)(folder, '.claude', 'ralph');
exports.recordsRoot = recordsRoot;
const homeOf = ({ id, folder, worker }) => ({ id, folder: worker?.home ?? folder });
exports.homeOf = homeOf;
const recordsOf = (place, ...names) => (0, node_path_1.join)((0, exports.recordsRoot)((0, exports.homeOf)(place).folder), place.id, ...names);
exports.recordsOf = recordsOf;
const liveFile = (place) => (0, node_path_1.join)((0, exports.homeOf)(place).folder, '.claude', `ralph-loop-${place.id}.local.md`);
exports.liveFile = liveFile;
const registryOf = ({ commonDir }) => (0, node_path_1.join)(commonDir, 'ralph');
exports.registryOf = registryOf;
const stateFilesIn = (folder) => (0, exports.namesIn)((0, node_path_1.join)(folder, '.claude')).filter((name) => /^ralph-loop.*\.local\.md$/.test(name));
exports.stateFilesIn = stateFilesIn;
function repositoryOf(folder) {
    for (const top of (0, exports.ancestors)(folder)) {
        const dotGit = (0, node_path_1.join)(top, '.git');
        const stat = (0, node_fs_1.statSync)(dotGit, { throwIfNoEntry: false });
        if (!stat)
            continue;
        const gitDir = stat.isFile() ? (0, node_path_1.resolve)(top, textOf(dotGit).replace('gitdir:', '').trim()) : dotGit;
        if (!(0, node_fs_1.existsSync)((0, node_path_1.join)(gitDir, 'HEAD')))
            continue;
        return { top, gitDir, commonDir: (0, node_path_1.resolve)(gitDir, textOf((0, node_path_1.join)(gitDir, 'commondir')).trim()) };
    }
    return undefined;
}
function repositoriesAround(folder) {
    const nearest = repositoryOf(folder);
    if (!nearest)
        return [];
    return [nearest, ...((0, node_path_1.dirname)(nearest.top) === nearest.top ? [] : repositoriesAround((0, node_path_1.dirname)(nearest.top)))];
}
const treeOf = (folder) => repositoryOf(folder)?.top ?? folder;
exports.treeOf = treeOf;
function foldersSeenFrom(folder) {
    const repository = repositoryOf(folder);
    if (!repository)
        return (0, exports.ancestors)(folder);
    const above = (0, exports.ancestors)(folder).filter((each) => each.length >= repository.top.length);
    const listed = textOf((0, node_path_1.join)((0, exports.registryOf)(repository), 'folders'))
        .split('\n')
        .filter(Boolean);
    return [...new Set([...above, ...listed.map((each) => (0, node_path_1.resolve)(repository.commonDir, each))])];
}
function sessionFiles(folder, session) {
    const homes = [...repositoriesAround(folder).map(exports.registryOf), (0, exports.recordsRoot)(folder)];
    return homes.map((home) => (0, node_path_1.join)(home, `session-${encodeURIComponent(session)}`));
}
const mayDriveLoop = (folder, session) => (0, exports.hasSessionFile)(folder, session) ||
    (0, exports.stateFilesIn)(folder)
        .map((name) => textOf((0, node_path_1.join)(folder, '.claude', name)))
        .some((text) => text.includes(session) && !text.includes('\nactive: false'));
exports.mayDriveLoop = mayDriveLoop;
const hasSessionFile = (folder, session) => sessionFiles(folder, session).some((file) => (0, node_fs_1.existsSync)(file));
exports.hasSessionFile = hasSessionFile;
const namesIn = (folder) => (0, node_fs_1.statSync)(folder, { throwIfNoEntry: false })?.isDirectory() ? (0, node_fs_1.readdirSync)(folder) : [];
exports.namesIn = namesIn;
function textOf(file) {
    try {
        return (0, node_fs_1.existsSync)(file) ? (0, node_fs_1.readFileSync)(file, 'utf8') : '';
    }
    catch (error) {
        if (error.code === 'ENOENT')
            return '';
        throw error;
    }
}
const ancestors = (folder) => (0, node_path_1.dirname)(folder) === folder ? [folder] : [folder, ...(0, exports.ancestors)((0, node_path_1.dirname)(folder))];
exports.ancestors = ancestors;
