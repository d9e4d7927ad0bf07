"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.fixFor = exports.codeOf = exports.Refusal = void 0;
exports.messageOf = messageOf;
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
    const { code = '', path, syscall } = error;
    if (code === 'ENOENT' && syscall === 'spawn git')
        return 'git is not installed, or not on the PATH';
    const obstacle = OBSTACLES[code];
    if (!obstacle)
        return error.message;
    return `${obstacle.cause} (${code}${path ? ` at ${path}` : ''})`;
}
const fixFor = (error) => OBSTACLES[(0, exports.codeOf)(error) ?? '']?.fix;
exports.fixFor = fixFor;
