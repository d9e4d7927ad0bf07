"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.accountFor = void 0;
exports.promptAgent = promptAgent;
exports.conversationOf = conversationOf;
const secrets_js_1 = require("../base/secrets.js");
const background_js_1 = require("../hosts/background.js");
const claims_js_1 = require("../loop/claims.js");
const loop_js_1 = require("../loop/loop.js");
const note_js_1 = require("../loop/note.js");
const transitions_js_1 = require("../loop/transitions.js");
const values_js_1 = require("../loop/values.js");
const look_js_1 = require("../steps/look.js");
const persons_edits_js_1 = require("../steps/persons-edits.js");
const activity_js_1 = require("../store/activity.js");
const read_js_1 = require("../store/read.js");
const agents_js_1 = require("./agents.js");
const end_iteration_js_1 = require("./end-iteration.js");
const next_iteration_js_1 = require("./next-iteration.js");
const SHUTDOWN_MS = 100;
async function promptAgent(loop, open, { agent, remarks, listener, emit }) {
    const tools = followTools(loop);
    const earlyLook = earlyLookAt(loop, tools.isSorted);
    const run = await open.prompt(await promptFor(loop, agent, remarks), {
        ...listener,
        onSpan: tools.onSpan,
        onDelivered: () => emit({ type: 'iteration_start', loop: (0, next_iteration_js_1.confirmHandOver)(loop) ?? loop }),
        onFinished: earlyLook.begin,
        onAction: (text) => emit({ type: 'action', text }),
        onNotice: (text) => emit({ type: 'notice', text }),
    });
    await tools.end();
    const filesAfter = await earlyLook.result();
    if (!run.delivered || run.failure?.kind !== 'timeout')
        return { ...run, agent, filesAfter };
    const message = `The iteration was stopped after ${loop.settings.iteration_timeout}. Avoid commands that never end.`;
    return { ...run, agent, failure: undefined, message };
}
const accountFor = (loop, run) => withConversation((0, transitions_js_1.spend)(loop, run), run.agent, run);
exports.accountFor = accountFor;
async function promptFor(loop, agent, remarks) {
    const { completion_promise, background_wait } = loop.settings;
    const memory = conversationOf(loop, agent);
    const note = await (0, next_iteration_js_1.noteFor)(loop, memory === undefined);
    return {
        text: (0, note_js_1.feed)(loop, [note, ...remarks.map(secrets_js_1.mask)].join('\n')),
        memory,
        budget: (0, agents_js_1.budgetOf)(loop),
        backgroundWait: (message) => ((0, background_js_1.mayBeWaiting)(message, completion_promise) ? (0, values_js_1.milliseconds)(background_wait) : 0),
    };
}
function earlyLookAt(loop, isSorted) {
    let look;
    return {
        begin() {
            look ??= { filesAfter: isSorted().then(() => (0, end_iteration_js_1.lookAtFiles)((0, read_js_1.readLoop)(loop))), at: performance.now() };
        },
        async result() {
            const exitedPromptly = look && performance.now() - look.at < SHUTDOWN_MS;
            const filesAfter = await look?.filesAfter;
            return exitedPromptly ? filesAfter : undefined;
        },
    };
}
function followTools(loop) {
    const running = new Map();
    let sorting = Promise.resolve();
    let [isQueued, isOver] = [false, false];
    async function sort() {
        isQueued = false;
        if (isOver)
            return;
        const now = (0, read_js_1.readLoop)(loop);
        await (0, persons_edits_js_1.takeInPersonsEdits)(now, await (0, look_js_1.lookAt)(now, false));
    }
    return {
        onSpan(span, isPrompt = false) {
            (0, activity_js_1.recordSpans)(loop, [span]);
            if (span.to === undefined)
                running.set(span.id, span);
            else
                running.delete(span.id);
            if (span.kind !== 'tool' || span.to === undefined || !isPrompt || isQueued || loop.worker || !(0, claims_js_1.movesFiles)(loop))
                return;
            isQueued = true;
            sorting = sorting.then(sort).catch(() => { });
        },
        isSorted() {
            isOver = true;
            return sorting;
        },
        async end() {
            (0, activity_js_1.recordSpans)(loop, [...running.values()].map((span) => ({ ...span, to: Date.now() })));
            isOver = true;
            await sorting;
        },
    };
}
function conversationOf(loop, agent) {
    if (loop.settings.context === 'fresh' || !loop.owner.cursor)
        return undefined;
    const { fallback = loop.settings.host, ...memory } = loop.owner.cursor;
    return fallback === (0, agents_js_1.nameOf)(agent) ? memory : undefined;
}
function withConversation(loop, agent, run) {
    const startsAfresh = loop.settings.context === 'fresh' || run.failure?.kind === 'bad-conversation';
    const memory = startsAfresh ? undefined : (run.memory ?? conversationOf(loop, agent));
    const label = (0, agents_js_1.nameOf)(agent) === loop.settings.host ? {} : { fallback: (0, agents_js_1.nameOf)(agent) };
    return (0, loop_js_1.update)(loop, { owner: { cursor: memory ? { ...memory, ...label } : null } });
}
