"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.work = void 0;
const errors_js_1 = require("../../base/errors.js");
const globs_js_1 = require("../../base/globs.js");
const locate_js_1 = require("../../base/locate.js");
const text_js_1 = require("../../base/text.js");
const gate_state_js_1 = require("../../store/gate-state.js");
const decide_js_1 = require("../decide.js");
exports.work = {
    options: ['until_moved'],
    prepare,
    claim,
    stateOf: ({ loop }) => loop,
    decide: decide_js_1.usualOutcome,
    survey,
    agenda,
};
const inbox = (0, gate_state_js_1.gateFile)('until-moved', (z) => {
    const files = z.array(z.object({ file: z.string(), size: z.number().optional(), hash: z.string().optional() }));
    return z.object({ originals: files, copies: files });
});
async function prepare(loop) {
    const originals = waiting(loop).map((file) => ({
        file,
        size: (0, globs_js_1.sizeOf)(loop.folder, file),
        hash: (0, globs_js_1.hashFile)(loop.folder, file),
    }));
    if (originals.length === 0)
        throw new errors_js_1.Refusal(`--until-moved ${loop.settings.until_moved} matches no file in ${loop.folder}. Check the glob.`);
    inbox.write(loop, { originals, copies: copiesElsewhere(loop, originals) });
    return { workload: originals.length };
}
async function claim({ loop }) {
    const { originals } = inbox.read(loop);
    const left = new Set(remaining(loop));
    const lost = lostFiles(loop, left);
    if (lost.length > 0) {
        const feedback = `The content of these files is nowhere else in the project. Deleting or editing a file is not moving it. Restore each, then move it out of ${loop.settings.until_moved}:`;
        return (0, decide_js_1.untrue)(`${(0, text_js_1.plural)(lost.length, 'file')} gone but not moved`, `${feedback}\n${(0, text_js_1.bullets)(lost, 20)}`);
    }
    if (left.size === 0)
        return { kind: 'whole', detail: `${(0, text_js_1.plural)(originals.length, 'file')} moved`, reason: 'files-moved' };
    if (loop.work.signal.kind !== 'promise')
        return (0, decide_js_1.nothing)();
    return (0, decide_js_1.untrue)(`a promise with ${(0, text_js_1.plural)(left.size, 'file')} left`, 'Your promise was refused, because files are still waiting.');
}
function lostFiles(loop, left) {
    const { originals, copies } = inbox.read(loop);
    const unclaimed = new Map();
    const count = ({ hash }, change) => unclaimed.set(hash, (unclaimed.get(hash) ?? 0) + change);
    for (const copy of copiesElsewhere(loop, originals))
        count(copy, 1);
    for (const oldCopy of copies)
        count(oldCopy, -1);
    const lost = [];
    for (const original of originals.filter(({ file }) => !left.has(file))) {
        if ((unclaimed.get(original.hash) ?? 0) <= 0)
            lost.push(original.file);
        count(original, -1);
    }
    return lost;
}
function survey(loop) {
    const total = inbox.read(loop).originals.length;
    const left = remaining(loop).length;
    return { mark: String(left), plan: { done: total - left, total } };
}
function agenda(loop) {
    const left = remaining(loop);
    if (left.length === 0)
        return [];
    const named = (0, text_js_1.firstFew)(left, Math.max(10, loop.settings.items_per_iteration));
    return [`${(0, text_js_1.plural)(left.length, 'file')} left: ${named.join(', ')}`];
}
const waiting = (loop) => (0, globs_js_1.matchFiles)(loop.folder, loop.settings.until_moved).filter((file) => !/(^|\/)\.(git)?keep$/.test(file));
const remaining = (loop) => inbox.read(loop).originals.flatMap(({ file }) => ((0, globs_js_1.sizeOf)(loop.folder, file) === undefined ? [] : [file]));
function copiesElsewhere(loop, originals) {
    const sizes = new Set(originals.map(({ size }) => size));
    const hashes = new Set(originals.map(({ hash }) => hash));
    const inInbox = new Set(waiting(loop));
    return (0, globs_js_1.matchFiles)(loop.folder, (0, locate_js_1.treeOf)(loop.folder)).flatMap((file) => {
        const size = (0, globs_js_1.sizeOf)(loop.folder, file);
        const hash = !inInbox.has(file) && sizes.has(size) ? (0, globs_js_1.hashFile)(loop.folder, file) : undefined;
        return hash && hashes.has(hash) ? [{ file, size, hash }] : [];
    });
}
