"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.isObjectId = void 0;
exports.readRef = readRef;
exports.headOf = headOf;
exports.checkedOut = checkedOut;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const locate_js_1 = require("../base/locate.js");
const run_js_1 = require("./run.js");
const isObjectId = (name) => /^[\da-f]{40,64}$/.test(name);
exports.isObjectId = isObjectId;
const MOST_PACKED_BYTES = 4 * 2 ** 20;
async function readRef(repository, ref) {
    const stored = readRefFile(repository, ref);
    if (stored === '')
        return undefined;
    if (stored?.startsWith('ref: refs/heads/'))
        return readRef(repository, stored.slice('ref: '.length));
    if (stored && (0, exports.isObjectId)(stored))
        return stored;
    const { code, stdout } = await (0, run_js_1.tryGit)(['rev-parse', '--verify', '--quiet', ref], { cwd: repository.top });
    return code === 0 ? stdout.toString().trim() : undefined;
}
async function headOf(folder) {
    const repository = (0, locate_js_1.repositoryOf)(folder);
    return (repository && (await readRef(repository, 'HEAD'))) ?? null;
}
function checkedOut(folder) {
    const repository = (0, locate_js_1.repositoryOf)(folder);
    if (!repository)
        return '';
    if (hasReftable(repository))
        return (0, run_js_1.gitNow)(['symbolic-ref', '--quiet', 'HEAD'], folder);
    const head = (0, locate_js_1.textOf)((0, node_path_1.join)(repository.gitDir, 'HEAD')).trim();
    return head.startsWith('ref: ') ? head.slice('ref: '.length) : '';
}
function readRefFile(repository, ref) {
    if (hasReftable(repository))
        return undefined;
    const loose = (0, locate_js_1.textOf)((0, node_path_1.join)(ref === 'HEAD' ? repository.gitDir : repository.commonDir, ref)).trim();
    if (loose)
        return loose;
    const file = (0, node_path_1.join)(repository.commonDir, 'packed-refs');
    const size = (0, node_fs_1.statSync)(file, { throwIfNoEntry: false })?.size ?? 0;
    if (size === 0)
        return '';
    if (size > MOST_PACKED_BYTES)
        return undefined;
    const packed = (0, node_fs_1.readFileSync)(file);
    const end = packed.indexOf(` ${ref}\n`);
    return end < 0 ? '' : packed.toString('latin1', packed.lastIndexOf('\n', end) + 1, end);
}
const hasReftable = ({ commonDir }) => (0, node_fs_1.existsSync)((0, node_path_1.join)(commonDir, 'reftable'));
