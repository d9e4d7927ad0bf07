"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.commands = void 0;
const answer_js_1 = require("../actions/answer.js");
const errors_js_1 = require("../base/errors.js");
const words_js_1 = require("../base/words.js");
const proof_words_js_1 = require("../guard/proof-words.js");
const caller_js_1 = require("../loop/caller.js");
const loop_js_1 = require("../loop/loop.js");
const questions_js_1 = require("../loop/questions.js");
const catalogue_js_1 = require("../store/catalogue.js");
const words_js_2 = require("../ui/words.js");
const start_js_1 = require("./start.js");
const task_flag_js_1 = require("./task-flag.js");
const atTerminal = (verb, summary) => ({
    verb,
    summary,
    loop: true,
    takes: '[note...]',
    options: ['task'],
    verbatim: true,
    run: (call) => answer(call, verb),
});
exports.commands = [
    {
        slash: 'approve-action',
        summary: "Answer the agent's request",
        takes: '[approve|reject] [note]',
        options: [],
        verbatim: true,
        run: answerTyped,
    },
    atTerminal('approve', "Approve the agent's request, or clear the findings of a loop that has stopped"),
    atTerminal('reject', "Reject the agent's request, or send back a task for its findings"),
];
async function answer(call, verb) {
    const address = (0, task_flag_js_1.addressOf)(call);
    const { loop, text, clearsFindings } = await (0, answer_js_1.answerRequest)(call, verb, address.text, address.task);
    const { caller } = call;
    if (clearsFindings)
        return { text: (0, words_js_2.stack)(text, (0, proof_words_js_1.verdictOf)(loop)) };
    if (loop.status === 'running')
        return { text };
    if (!caller.driver)
        return {
            text: `${text}\nContinue with ${(0, caller_js_1.spell)('terminal', 'resume', loop)}, or ${(0, caller_js_1.spell)('/', 'resume')} in a conversation.`,
        };
    try {
        return { ...(await (0, start_js_1.resumeLoop)({ ...call, wanted: loop.id })), text };
    }
    catch (error) {
        throw error instanceof errors_js_1.Refusal ? new errors_js_1.Refusal(`Your answer is recorded. ${error.message}`) : error;
    }
}
function answerTyped(call) {
    const { syntax, folder, session } = call.caller;
    const asking = (0, catalogue_js_1.openLoops)(folder).filter((loop) => (0, questions_js_1.requestsOf)(loop).length > 0);
    const [, verb, rest = ''] = /^(approve|reject)\b[\s:,.]*(.*)$/is.exec(call.text) ?? [];
    if (verb && asking.length === 0 && (0, task_flag_js_1.addressOf)({ given: {}, text: rest }).task) {
        return answer({ ...call, text: rest }, verb.toLowerCase());
    }
    if (asking.length === 0)
        throw new errors_js_1.Refusal('No loop here is waiting for an approval.');
    const named = asking.find(({ id }) => rest.split(/\s/)[0] === id);
    const own = asking.find((each) => (0, loop_js_1.belongsTo)(each, session));
    const only = asking.length === 1 ? asking[0] : undefined;
    const loop = named ?? own ?? only;
    if (verb && loop) {
        const note = (0, words_js_1.unquote)(named ? rest.slice(named.id.length).trim() : rest);
        return answer({ ...call, wanted: loop.id, text: note }, verb.toLowerCase());
    }
    const requests = asking.flatMap((each) => (0, questions_js_1.requestsOf)(each).map(({ text }) => `Loop ${(0, loop_js_1.titleOf)(each)} asks for approval of: ${text}`));
    const after = loop ? 'any note' : "the loop's id and any note";
    const how = `Answer with ${(0, caller_js_1.spell)(syntax, 'approve')} or ${(0, caller_js_1.spell)(syntax, 'reject')}, then ${after}.`;
    return { text: [...requests, how].join('\n') };
}
