"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.fixFor = exports.codeOf = exports.Refusal = void 0;
exports.messageOf = messageOf;
exports.realCodeOf = realCodeOf;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
class Refusal extends Error {
}
exports.Refusal = Refusal;
const OBSTACLES = {
    ENOSPC: { cause: 'the disk is full', fix: 'Free some space' },
    EDQUOT: { cause: 'your disk quota is used up', fix: 'Free some space' },
    EROFS: { cause: 'the disk is read-only', fix: 'Make it writable' },
    EACCES: { cause: 'permission is denied', fix: 'Correct the permissions' },
    EPERM: { cause: 'the system does not permit it', fix: 'Correct the permissions' },
    EMFILE: { cause: 'too many files are open', fix: 'Raise the limit on open files' },
    EPIPE: { cause: 'its reader has closed it', fix: 'Start the reader again' },
};
const codeOf = (error) => error?.code;
exports.codeOf = codeOf;
function messageOf(error) {
    if (!(error instanceof Error))
        return String(error);
    const { path, syscall } = error;
    const code = realCodeOf(error);
    if (code === 'ENOENT' && syscall === 'spawn git')
        return 'git is not installed, or not on the PATH';
    const obstacle = OBSTACLES[code];
    if (!obstacle)
        return error.message;
    return `${obstacle.cause} (${code}${path ? ` at ${path}` : ''})`;
}
const fixFor = (error) => OBSTACLES[realCodeOf(error)]?.fix;
exports.fixFor = fixFor;
function realCodeOf(error) {
    const { code = '', syscall, path } = (error ?? {});
    if (code !== 'ENOENT' || syscall !== 'mkdir' || !path)
        return code;
    let parent = (0, node_path_1.dirname)(path);
    while (!(0, node_fs_1.existsSync)(parent) && (0, node_path_1.dirname)(parent) !== parent)
        parent = (0, node_path_1.dirname)(parent);
    try {
        (0, node_fs_1.accessSync)(parent, node_fs_1.constants.W_OK);
        const { bavail, files, ffree } = (0, node_fs_1.statfsSync)(parent);
        const isOutOfFiles = files > 0 && ffree === 0;
        return bavail === 0 || isOutOfFiles ? 'ENOSPC' : code;
    }
    catch (cause) {
        return (0, exports.codeOf)(cause) ?? code;
    }
}
