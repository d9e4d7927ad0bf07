"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.logOf = exports.rememberedOn = void 0;
exports.resultNow = resultNow;
exports.resultNowInParts = resultNowInParts;
exports.resultInCopy = resultInCopy;
exports.runAt = runAt;
exports.withParts = withParts;
exports.storedResult = storedResult;
const node_crypto_1 = require("node:crypto");
const locate_js_1 = require("../base/locate.js");
const diff_js_1 = require("../git/diff.js");
const run_js_1 = require("../git/run.js");
const shadow_js_1 = require("../git/shadow.js");
const values_js_1 = require("../loop/values.js");
const gate_state_js_1 = require("../store/gate-state.js");
const compare_js_1 = require("./compare.js");
const copy_js_1 = require("./copy.js");
const parts_js_1 = require("./parts.js");
const run_js_2 = require("./run.js");
const site_js_1 = require("./site.js");
const THIS_PROCESS = (0, node_crypto_1.randomUUID)();
const rounds = new WeakMap();
async function resultNow(context, check) {
    const { loop } = context;
    const before = await context.snapshot();
    const round = rounds.get(context);
    const results = before && round?.content === before.content ? round.results : new Map();
    const stored = before && storedResult(loop, check, before.tree, 'folder').find(loop);
    const isCurrent = stored?.occasion === occasionOf(loop) && stored.content === before?.content;
    const known = results.get(check.run) ?? (isCurrent && stored.passed && !stored.changed?.length ? stored : undefined);
    if (known)
        return known;
    const ran = await runAt(context, check, (0, site_js_1.siteOf)(loop), (0, exports.logOf)(loop, 'checks'));
    const after = await context.snapshot();
    if (!before || !after)
        return ran;
    const result = { ...ran, occasion: occasionOf(loop), changed: await changedBetween(loop, before, after) };
    const holdsFor = result.changed.length === 0 && after.tree !== before.tree ? [before, after] : [before];
    for (const { tree, content } of holdsFor)
        storedResult(loop, check, tree, 'folder').write(loop, { ...result, content });
    rounds.set(context, { content: after.content, results: results.set(check.run, result) });
    return result;
}
async function resultNowInParts(context, check) {
    const { loop } = context;
    const whole = await resultNow(context, check);
    if (whole.passed || whole.parts)
        return whole;
    const result = await withParts(context, whole, (0, site_js_1.siteOf)(loop), (0, exports.logOf)(loop, 'checks'));
    const after = await context.snapshot();
    if (after)
        storedResult(loop, check, after.tree, 'folder').write(loop, { ...result, content: after.content });
    const results = rounds.get(context)?.results ?? new Map();
    rounds.set(context, { content: after?.content, results: results.set(check.run, result) });
    return result;
}
const rememberedOn = (loop, check, { tree }) => storedResult(loop, check, tree, 'folder').find(loop) ??
    storedResult(loop, check, tree, 'baseline').find(loop) ??
    storedResult(loop, check, tree, 'copy').find(loop);
exports.rememberedOn = rememberedOn;
async function resultInCopy(context, check, files, purpose, { inParts = false } = {}) {
    const { loop } = context;
    const stored = storedResult(loop, check, files.tree, 'copy');
    const known = stored.find(loop);
    if (known?.occasion === occasionOf(loop) && (!inParts || known.passed || known.parts))
        return known;
    const log = (0, exports.logOf)(loop, purpose);
    const ran = await (0, copy_js_1.inCopy)(loop, files, async (site) => {
        const whole = await runAt(context, check, site, log);
        return inParts ? withParts(context, whole, site, log) : whole;
    });
    const result = { ...ran, occasion: occasionOf(loop) };
    stored.write(loop, result);
    return result;
}
async function runAt(context, check, site, log) {
    const allowed = (0, values_js_1.milliseconds)(context.loop.settings.verify_timeout);
    const result = await (0, run_js_2.runCheck)(check, { ...site, log, supervision: () => context.supervision(allowed) });
    context.ensureWanted();
    return result;
}
async function withParts(context, whole, site, log) {
    if (whole.passed)
        return whole;
    const { sandbox } = context.loop.settings.verify.find(({ run }) => run === whole.command) ?? {};
    const all = await (0, parts_js_1.partsOf)(whole.command, site.folder);
    const retries = whole.tries - 1;
    const parts = [];
    for (const { text, run, env, kind, goesFurther, hidesRest } of all) {
        const hasRun = whole.timedOut || (all.length === 1 && !goesFurther);
        const ran = hasRun
            ? whole
            : await runAt(context, { run, retries, sandbox }, { ...site, env: { ...site.env, ...env } }, log);
        const { passed, timedOut, tests, problems, output } = ran;
        const part = { text, kind, passed, timedOut, hidesRest, tests, problems, output };
        parts.push(part);
        if (!passed && (0, compare_js_1.whyUnreadable)(part))
            break;
    }
    return { ...whole, parts };
}
function storedResult({ settings }, check, tree, source) {
    const parts = JSON.stringify([check.run, settings.verify_timeout, tree, source]);
    const name = (0, node_crypto_1.createHash)('sha256').update(parts).digest('hex').slice(0, 32);
    return (0, gate_state_js_1.gateFile)(`results/${name}`, (z) => z.never('it is not as Ralph wrote it, and can be deleted'));
}
const logOf = (loop, purpose) => (0, locate_js_1.recordsOf)(loop, `${purpose}-${loop.iteration}.log`);
exports.logOf = logOf;
const occasionOf = ({ iteration, folder }) => `${THIS_PROCESS} ${iteration} ${folder}`;
async function changedBetween(loop, before, after) {
    if (before.tree === after.tree)
        return [];
    const changes = await (0, diff_js_1.changesBetween)((0, shadow_js_1.shadowOf)(loop), before.tree, after.tree, false);
    return changes.filter(({ status }) => status !== 'A').map(({ path }) => (0, run_js_1.readable)(path));
}
