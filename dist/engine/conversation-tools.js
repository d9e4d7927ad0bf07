"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.recordTools = recordTools;
exports.recordCutShort = recordCutShort;
const json_lines_js_1 = require("../base/json-lines.js");
const list_js_1 = require("../hosts/list.js");
const agent_name_js_1 = require("../loop/agent-name.js");
const loop_js_1 = require("../loop/loop.js");
const activity_js_1 = require("../store/activity.js");
const read_js_1 = require("../store/read.js");
function recordTools(loop, transcript, spans, end = Date.now()) {
    const { handed_at } = loop.owner;
    const turn = { id: `turn-${handed_at}`, kind: 'tool', from: handed_at };
    const known = (0, json_lines_js_1.sizeOf)(transcript) > 0 ? spans : [turn];
    (0, activity_js_1.recordSpans)(loop, known.map((span) => ({ ...span, to: span.to ?? end })));
}
function recordCutShort(stored) {
    const { loop } = stored;
    if (!(0, loop_js_1.isCutShort)(loop) || !loop.work.base || loop.parallel)
        return;
    const { transcript = '', reader = null } = (loop.owner.cursor ?? {});
    if (!(0, loop_js_1.hasRunner)(loop) && (0, json_lines_js_1.sizeOf)(transcript) > 0) {
        const { spans } = (0, list_js_1.hookProtocolOf)((0, agent_name_js_1.hostOf)(loop.settings.host)).read(reader, transcript, loop.owner.handed_at);
        recordTools(loop, transcript, spans, (0, json_lines_js_1.lastWriteOf)(transcript));
    }
    else if (!(0, loop_js_1.hasRunner)(loop) || !loop.work.sorted) {
        recordTools(loop, '', [], Math.min((0, read_js_1.stoppedAt)(stored), Date.now()));
    }
}
