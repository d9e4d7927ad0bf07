"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.runAtTerminal = runAtTerminal;
const node_crypto_1 = require("node:crypto");
const consumers_1 = require("node:stream/consumers");
const driver_js_1 = require("../actions/driver.js");
const run_js_1 = require("../actions/run.js");
const select_js_1 = require("../actions/select.js");
const list_js_1 = require("../hosts/list.js");
const files_js_1 = require("../store/files.js");
const process_js_1 = require("../system/process.js");
const notify_js_1 = require("../ui/notify.js");
const progress_js_1 = require("../ui/progress.js");
const EXIT_CODES = { completed: 0, failed: 1, cancelled: 1, paused: 3, running: 3 };
async function runAtTerminal(command, call) {
    const text = command.loop ? '' : await promptOf(call);
    const earlier = command.loop ? (0, select_js_1.selectLoop)(call.caller, call.wanted, 'resume').loop : undefined;
    const host = await (0, list_js_1.hostNamed)(call.given.host ?? earlier?.host ?? '');
    const billing = await host.billing(call.caller.folder);
    const seat = { host: host.name, owner: { process: (0, process_js_1.identify)(process.pid), headless: true } };
    const outcome = await command.run({
        ...call,
        text,
        caller: { ...call.caller, session: `runner-${(0, node_crypto_1.randomUUID)()}`, seat },
    });
    const started = outcome.drive;
    const budget = host.reportsCost ? (started.max_cost ? '' : '--max-cost') : started.max_tokens ? '' : '--max-tokens';
    const warning = billing.metered && budget ? ` Warning: no ${budget} limits what it spends.` : '';
    const display = (0, progress_js_1.progressDisplay)(started, call.given.json === true);
    display.start(`${outcome.text}\n${billing.text}${warning}`);
    try {
        const loop = await (0, process_js_1.catchingShutdown)((signal) => (0, run_js_1.runHeadless)(started, signal, display.show));
        display.end(loop, (0, notify_js_1.notifyOf)(loop));
        return EXIT_CODES[loop.status];
    }
    catch (error) {
        (0, driver_js_1.pauseOnFault)(started, error);
        throw error;
    }
    finally {
        display.close();
    }
}
async function promptOf({ text, given }) {
    const piped = !text && !given.prompt_file && !given.plan && !process.stdin.isTTY;
    return text === '-' || piped ? (0, files_js_1.decode)(await (0, consumers_1.buffer)(limited(process.stdin))) : text;
}
async function* limited(input) {
    let size = 0;
    for await (const chunk of input) {
        yield chunk;
        size += chunk.length;
        if (size > 2 ** 20)
            return;
    }
}
