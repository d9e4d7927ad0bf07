"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.gate = void 0;
const node_path_1 = require("node:path");
const files_js_1 = require("../../base/files.js");
const locate_js_1 = require("../../base/locate.js");
const text_js_1 = require("../../base/text.js");
const diff_js_1 = require("../../git/diff.js");
const run_js_1 = require("../../git/run.js");
const shadow_js_1 = require("../../git/shadow.js");
const gate_js_1 = require("../gate.js");
const scripts_js_1 = require("./scripts.js");
const state_js_1 = require("./state.js");
const tests_js_1 = require("./tests.js");
exports.gate = { when: ['task', 'claim'], judge };
const MOST_OF_A_KIND = 8;
async function judge(context) {
    const { loop } = context;
    const now = await context.snapshot();
    if (!now || !loop.work.base)
        throw new Error('the files could not be compared with those at the start');
    const findings = await findingsBetween(loop, loop.work.base.tree, now.tree);
    const sent = new Set(state_js_1.guardState.of(loop).sent);
    const unsent = findings.filter(({ key }) => !sent.has(key));
    context.remember(state_js_1.guardState.set(loop, { findings: capped(findings) }));
    if (findings.length === 0)
        return (0, gate_js_1.pass)('no test was weakened');
    const log = `guard-${loop.iteration}.log`;
    (0, files_js_1.writeAtomically)((0, locate_js_1.recordsOf)(loop, log), `${findings.map(describe).join('\n')}\n`);
    if (unsent.length === 0)
        return { ...(0, gate_js_1.pass)(`${(0, text_js_1.plural)(findings.length, 'finding')} left for you to judge`), log };
    const changes = state_js_1.guardState.set(context.loop, { sent: [...sent, ...unsent.map(({ key }) => key)] });
    const feedback = `Not done yet: these changes could make the checks pass falsely. Undo each, or explain in your reply why it is right; the person will see what remains. All are listed in ${(0, locate_js_1.recordsOf)(loop, log)}.`;
    return { ...(0, gate_js_1.retry)((0, text_js_1.plural)(unsent.length, 'finding'), `${feedback}\n${(0, text_js_1.bullets)(capped(unsent))}`), log, changes };
}
async function findingsBetween(loop, from, to) {
    const shadow = (0, shadow_js_1.shadowOf)(loop);
    const local = (path) => (0, node_path_1.relative)(loop.folder, `${shadow.cwd}/${(0, run_js_1.readable)(path)}`).replaceAll('\\', '/');
    const checks = {
        commands: loop.settings.verify.map(({ run }) => run),
        manifest: (0, locate_js_1.textOf)(`${loop.folder}/package.json`),
    };
    const changes = (await (0, diff_js_1.changesBetween)(shadow, from, to, true)).filter((change) => [change.from, change.path].map(local).some((path) => (0, tests_js_1.mayHoldTests)(path) || (0, scripts_js_1.mayDefineChecks)(path, checks)));
    const blobs = await (0, diff_js_1.readBlobs)(shadow, changes.flatMap(({ blob, oldBlob }) => [blob, oldBlob]));
    const side = (path, blob) => ({
        path: local(path),
        text: String(blobs.get(blob)).replaceAll('\r\n', '\n'),
    });
    const edits = changes.map((change) => ({
        before: change.status === 'A' ? undefined : side(change.from, change.oldBlob),
        after: change.status === 'D' ? undefined : side(change.path, change.blob),
    }));
    return [...(0, scripts_js_1.editedScripts)(edits, checks), ...(0, tests_js_1.weakenedTests)(edits)];
}
function capped(findings) {
    const kinds = [...new Set(findings.map(({ kind }) => kind))];
    return kinds.flatMap((kind) => (0, text_js_1.firstFew)(findings.filter((finding) => finding.kind === kind).map(describe), MOST_OF_A_KIND));
}
const describe = ({ path, line, what }) => `${path}:${line}: ${what}`;
