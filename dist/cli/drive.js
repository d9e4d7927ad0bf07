"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.driveAtTerminal = driveAtTerminal;
const questions_js_1 = require("../actions/issues/questions.js");
const errors_js_1 = require("../base/errors.js");
const keep_awake_js_1 = require("../base/keep-awake.js");
const process_js_1 = require("../base/process.js");
const text_js_1 = require("../base/text.js");
const driver_js_1 = require("../engine/driver.js");
const headless_js_1 = require("../engine/headless.js");
const policy_js_1 = require("../sandbox/policy.js");
const read_js_1 = require("../store/read.js");
const webhook_js_1 = require("../store/webhook.js");
const fault_js_1 = require("../ui/fault.js");
const notify_js_1 = require("../ui/notify.js");
const progress_js_1 = require("../ui/progress.js");
const summary_js_1 = require("../ui/summary.js");
const webhook_js_2 = require("../ui/webhook.js");
const output_js_1 = require("./output.js");
async function driveAtTerminal(started, startMessage, json) {
    const display = (0, progress_js_1.progressDisplay)(started, json);
    (0, output_js_1.onOutputLost)((error) => goOnUnseen(started, error));
    process.once('uncaughtException', (error) => process.exit(reportFault(started, error, display)));
    const allowSleep = (0, keep_awake_js_1.keepAwake)();
    const announce = announcer(started, display);
    function show(event) {
        display.show(event);
        if (event.type === 'notice' || event.type === 'iteration_end')
            announce();
    }
    try {
        if (startMessage)
            display.start(startMessage);
        const loop = await (0, process_js_1.catchingShutdown)(async (signal) => {
            for (let next = started; next;) {
                await (0, headless_js_1.runHeadless)(next, signal, show);
                await announce();
                next = await (0, questions_js_1.awaitAnswer)((0, read_js_1.readLoop)(started), signal, (text) => display.show({ type: 'wait', text }));
            }
            return (0, read_js_1.readLoop)(started);
        });
        for (const text of (0, driver_js_1.takeNotices)(loop))
            display.show({ type: 'notice', text });
        const hasTerminal = process.stdout.isTTY === true && !json && !(0, output_js_1.isOutputLost)();
        display.end(loop, (0, notify_js_1.notifyOf)(loop, hasTerminal));
        if ((0, output_js_1.isOutputLost)() && loop.status !== 'running')
            console.error((0, text_js_1.inert)((0, summary_js_1.summary)(loop, 'terminal')));
        return (0, summary_js_1.exitCodeOf)(loop);
    }
    catch (error) {
        const exitCode = reportFault(started, error, display);
        await announce();
        return exitCode;
    }
    finally {
        allowSleep();
        if (started.sandbox)
            (0, policy_js_1.removeOwnFolder)(started);
        display.close();
    }
}
function announcer(started, display) {
    let posting = Promise.resolve();
    let hasFailed = false;
    async function postLatest() {
        const text = (0, webhook_js_1.webhookOf)(started) && (await (0, webhook_js_2.postNews)((0, read_js_1.readLoop)(started)));
        if (text)
            display.show({ type: 'notice', text });
        if (!started.issues)
            return;
        await (0, questions_js_1.exchangeQuestions)((0, read_js_1.readLoop)(started)).catch((error) => {
            if (!hasFailed)
                display.show({ type: 'notice', text: `A question could not be asked on its issue: ${(0, errors_js_1.messageOf)(error)}` });
            hasFailed = true;
        });
    }
    return () => {
        posting = posting.then(postLatest).catch(() => { });
        return posting;
    };
}
function goOnUnseen(loop, error) {
    const advice = `Follow it with ralph watch, or end it with ralph cancel ${loop.id}.`;
    console.error(`Ralph cannot write its output: ${(0, errors_js_1.messageOf)(error)}. The loop goes on. ${advice}`);
    (0, notify_js_1.notifyDesktop)(loop, `goes on, but cannot write its output: ${(0, errors_js_1.messageOf)(error)}`);
}
function reportFault(loop, error, display) {
    (0, driver_js_1.pauseOnFault)(loop, error);
    display.close();
    console.error((0, text_js_1.inert)(error instanceof errors_js_1.Refusal ? error.message : (0, fault_js_1.faultMessage)(error, 'terminal', loop)));
    if (error instanceof read_js_1.MissingState)
        return summary_js_1.EXIT_CODES.cancelled;
    (0, notify_js_1.notifyDesktop)(loop, (0, fault_js_1.faultNews)(error));
    return error instanceof errors_js_1.Refusal ? summary_js_1.EXIT_CODES.paused : summary_js_1.EXIT_CODES.failed;
}
