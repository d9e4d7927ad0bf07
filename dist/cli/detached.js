"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.runDetached = runDetached;
exports.watchRunner = watchRunner;
const node_child_process_1 = require("node:child_process");
const node_events_1 = require("node:events");
const detach_js_1 = require("../actions/detach.js");
const files_js_1 = require("../base/files.js");
const process_js_1 = require("../base/process.js");
const text_js_1 = require("../base/text.js");
const loop_js_1 = require("../loop/loop.js");
const read_js_1 = require("../store/read.js");
const write_js_1 = require("../store/write.js");
const notify_js_1 = require("../ui/notify.js");
const summary_js_1 = require("../ui/summary.js");
const webhook_js_1 = require("../ui/webhook.js");
const drive_js_1 = require("./drive.js");
const output_js_1 = require("./output.js");
async function runDetached(place, session) {
    (0, output_js_1.guardOutput)();
    const runner = { process: (0, process_js_1.identify)(process.pid), detached: true };
    const loop = (0, write_js_1.updateLoop)(place, (now) => (now.owner.session === session ? (0, loop_js_1.update)(now, { owner: runner }) : now));
    tellParent();
    return loop.owner.session === session ? (0, drive_js_1.driveAtTerminal)(loop, '', false) : 0;
}
async function watchRunner(place, session) {
    (0, output_js_1.guardOutput)();
    const runner = (0, node_child_process_1.fork)(process.argv[1], ['run', place.id, place.folder, session]);
    runner.once('message', tellParent);
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
        process.on(signal, () => runner.kill(signal));
    const [code, signal] = await (0, node_events_1.once)(runner, 'exit');
    if (process.connected)
        process.disconnect();
    const { written } = (0, read_js_1.readStored)(place);
    if (written.status !== 'running' || written.owner.process?.pid !== runner.pid)
        return 0;
    const cause = signal ? `was killed by ${signal}` : `crashed with exit code ${code}`;
    const loop = recordCrash((0, read_js_1.readLoop)(place), cause);
    console.log(`\n${(0, text_js_1.inert)((0, summary_js_1.summary)(loop, 'terminal'))}`);
    (0, notify_js_1.notifyDesktop)(loop, `has stopped: its runner ${cause}`);
    await (0, webhook_js_1.postNews)(loop);
    return 1;
}
function recordCrash(loop, cause) {
    const file = (0, detach_js_1.outputFileOf)(loop);
    const fatalError = /^FATAL ERROR: (.*)/m.exec((0, files_js_1.readEnd)(file, 8000))?.[1];
    const detail = `The runner ${cause}${fatalError ? ` (${(0, text_js_1.oneLine)(fatalError)})` : ''}. Its output is in ${file}.`;
    return (0, write_js_1.updateLoop)(loop, (now) => (now.reason === 'interrupted' ? (0, loop_js_1.update)(now, { detail }) : now));
}
function tellParent() {
    process.send?.('running', () => process.connected && process.disconnect());
}
