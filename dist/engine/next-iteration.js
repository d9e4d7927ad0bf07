"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.readyIteration = readyIteration;
exports.noteFor = noteFor;
exports.confirmHandOver = confirmHandOver;
const node_fs_1 = require("node:fs");
const node_os_1 = require("node:os");
const node_path_1 = require("node:path");
const secrets_js_1 = require("../base/secrets.js");
const text_js_1 = require("../base/text.js");
const note_js_1 = require("../loop/note.js");
const transitions_js_1 = require("../loop/transitions.js");
const list_js_1 = require("../work/list.js");
const driver_js_1 = require("./driver.js");
const list_js_2 = require("./list.js");
const settle_js_1 = require("./settle.js");
async function readyIteration(due) {
    const loop = await (0, settle_js_1.settleFiles)(due);
    return (0, settle_js_1.finishStep)((await (0, list_js_1.workOf)(loop).begin?.(loop)) ?? loop);
}
async function noteFor(loop, isNewConversation) {
    const due = (0, transitions_js_1.handOver)(loop, 0);
    const rules = (0, list_js_2.stagesOf)(due).flatMap((stage) => stage.rules?.(due) ?? []);
    const agenda = (0, list_js_1.workOf)(loop).agenda?.(loop) ?? [];
    return (0, secrets_js_1.mask)((0, note_js_1.note)(due, { rules: [...mentionedFiles(loop), ...rules], agenda, isNewConversation }));
}
function confirmHandOver(loop, also = (same) => same) {
    return (0, driver_js_1.once)(loop, (current) => also((0, transitions_js_1.handOver)(current, Date.now(), loop.messages.guidance.length)));
}
const MENTION = /(?<![\w@.])@(?:"([^"\n]+)"|([^\s"`]+))/g;
const AFTER_NAME = /#L\d.*$|[，。；：、）].*$|[.,;:!?)\]']+$/;
const MOST_MENTIONS = 50;
function mentionedFiles({ prompt, folder }) {
    const mentions = [...prompt.matchAll(MENTION)].slice(0, MOST_MENTIONS);
    const names = mentions.map(([, inQuotes, bare = '']) => inQuotes ?? bare.replace(AFTER_NAME, ''));
    const files = [...new Set(names)].filter((name) => name && exists(folder, name));
    if (files.length === 0)
        return [];
    return [`Read these files that the task names, unless you still have their text: ${(0, text_js_1.firstFew)(files, 10).join(', ')}`];
}
function exists(folder, name) {
    try {
        return Boolean((0, node_fs_1.statSync)((0, node_path_1.resolve)(folder, name.replace(/^~(?=\/)/, (0, node_os_1.homedir)()))));
    }
    catch {
        return false;
    }
}
