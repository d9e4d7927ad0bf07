"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.rememberedOn = void 0;
exports.resultNow = resultNow;
exports.resultInCopy = resultInCopy;
exports.runAt = runAt;
const node_crypto_1 = require("node:crypto");
const locate_js_1 = require("../base/locate.js");
const diff_js_1 = require("../git/diff.js");
const run_js_1 = require("../git/run.js");
const shadow_js_1 = require("../git/shadow.js");
const loop_js_1 = require("../loop/loop.js");
const values_js_1 = require("../loop/values.js");
const gate_state_js_1 = require("../store/gate-state.js");
const run_js_2 = require("./run.js");
const rounds = new WeakMap();
async function resultNow(context, check) {
    const { loop } = context;
    const before = await context.snapshot();
    const round = rounds.get(context);
    const results = before && round?.content === before.content ? round.results : new Map();
    const remembered = before && storedResult(loop, check, before.tree, 'folder').find(loop);
    const holds = remembered?.passed && remembered.content === before?.content && !remembered.changed?.length;
    const known = results.get(check.run) ?? (holds ? remembered : undefined);
    if (known)
        return known;
    const log = (0, locate_js_1.recordsOf)(loop, `checks-${loop.iteration}.log`);
    const ran = await runAt(context, check, { folder: loop.folder }, log);
    const after = await context.snapshot();
    if (!before || !after)
        return ran;
    const result = { ...ran, changed: await changedBetween(loop, before, after) };
    const holdsFor = result.changed.length === 0 && after.tree !== before.tree ? [before, after] : [before];
    for (const { tree, content } of holdsFor)
        storedResult(loop, check, tree, 'folder').write(loop, { ...result, content });
    rounds.set(context, { content: after.content, results: results.set(check.run, result) });
    return result;
}
const rememberedOn = (loop, check, { tree }) => storedResult(loop, check, tree, 'folder').find(loop) ?? storedResult(loop, check, tree, 'copy').find(loop);
exports.rememberedOn = rememberedOn;
async function resultInCopy(context, check, files, purpose) {
    const { loop } = context;
    const stored = storedResult(loop, check, files.tree, 'copy');
    const known = stored.find(loop);
    if (known)
        return known;
    const log = (0, locate_js_1.recordsOf)(loop, `${purpose}-${loop.iteration}.log`);
    const { inCopy } = await import('./copy.js');
    const result = await inCopy(loop, files, (site) => runAt(context, check, site, log));
    stored.write(loop, result);
    return result;
}
async function runAt(context, check, site, log) {
    const allowed = (0, values_js_1.milliseconds)(context.loop.settings.verify_timeout);
    const env = { ...site.env, ...(0, loop_js_1.workerEnvironment)(context.loop) };
    const result = await (0, run_js_2.runCheck)(check, { ...site, env, log, supervision: () => context.supervision(allowed) });
    context.ensureWanted();
    return result;
}
function storedResult({ settings }, check, tree, place) {
    const parts = JSON.stringify([check.run, settings.verify_timeout, tree, place]);
    const name = (0, node_crypto_1.createHash)('sha256').update(parts).digest('hex').slice(0, 32);
    return (0, gate_state_js_1.gateFile)(`results/${name}`, (z) => z.never('it is not as Ralph wrote it, and can be deleted'));
}
async function changedBetween(loop, before, after) {
    if (before.tree === after.tree)
        return [];
    const changes = await (0, diff_js_1.changesBetween)((0, shadow_js_1.shadowOf)(loop), before.tree, after.tree, false);
    return changes.filter(({ status }) => status !== 'A').map(({ path }) => (0, run_js_1.readable)(path));
}
