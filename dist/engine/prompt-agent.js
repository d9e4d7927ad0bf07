"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.accountFor = void 0;
exports.promptAgent = promptAgent;
const background_js_1 = require("../hosts/background.js");
const note_js_1 = require("../loop/note.js");
const transitions_js_1 = require("../loop/transitions.js");
const values_js_1 = require("../loop/values.js");
const read_js_1 = require("../store/read.js");
const agents_js_1 = require("./agents.js");
const conversation_cursor_js_1 = require("./conversation-cursor.js");
const end_iteration_js_1 = require("./end-iteration.js");
const next_iteration_js_1 = require("./next-iteration.js");
const SHUTDOWN_MS = 100;
async function promptAgent(loop, open, { agent, remarks, listener, emit }) {
    const earlyLook = earlyLookAt(loop);
    const run = await open.prompt(await promptFor(loop, agent, remarks), {
        ...listener,
        onDelivered: () => emit({ type: 'iteration_start', loop: (0, next_iteration_js_1.confirmHandOver)(loop) ?? loop }),
        onFinished: earlyLook.begin,
        onAction: (text) => emit({ type: 'action', text }),
        onNotice: (text) => emit({ type: 'notice', text }),
    });
    const filesAfter = await earlyLook.result();
    if (!run.delivered || run.failure?.kind !== 'timeout')
        return { ...run, agent, filesAfter };
    const message = `The iteration was stopped after ${loop.settings.iteration_timeout}. Avoid commands that never end.`;
    return { ...run, agent, failure: undefined, message };
}
const accountFor = (loop, run) => (0, conversation_cursor_js_1.withConversation)((0, transitions_js_1.spend)(loop, run), run.agent, run);
exports.accountFor = accountFor;
async function promptFor(loop, agent, remarks) {
    const { completion_promise, background_wait } = loop.settings;
    const memory = (0, conversation_cursor_js_1.conversationOf)(loop, agent);
    const note = await (0, next_iteration_js_1.noteFor)(loop, memory === undefined);
    return {
        text: (0, note_js_1.feed)(loop, [note, ...remarks].join('\n')),
        memory,
        budget: (0, agents_js_1.budgetOf)(loop),
        backgroundWait: (message) => ((0, background_js_1.mayBeWaiting)(message, completion_promise) ? (0, values_js_1.milliseconds)(background_wait) : 0),
    };
}
function earlyLookAt(loop) {
    let look;
    return {
        begin() {
            look ??= { filesAfter: (0, end_iteration_js_1.lookAtFiles)((0, read_js_1.readLoop)(loop)), at: performance.now() };
        },
        async result() {
            const exitedPromptly = look && performance.now() - look.at < SHUTDOWN_MS;
            const filesAfter = await look?.filesAfter;
            return exitedPromptly ? filesAfter : undefined;
        },
    };
}
