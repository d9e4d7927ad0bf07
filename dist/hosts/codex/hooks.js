"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.protocol = void 0;
const json_lines_js_1 = require("../../base/json-lines.js");
const platform_js_1 = require("../../base/platform.js");
const run_tracker_js_1 = require("../run-tracker.js");
const program_js_1 = require("./program.js");
const NEEDLES = ['"token_usage_record"', '"response_item"'];
exports.protocol = {
    host: 'codex',
    syntax: '$',
    contextLimit: Infinity,
    fitsStop: (feed) => Buffer.byteLength(feed) <= 9500,
    pid: () => (platform_js_1.platform.shellReplacesItself ? process.ppid : undefined),
    turnOf: (input) => input.turn_id,
    folderOf: (input) => input.cwd,
    providerOf: program_js_1.providerOf,
    openCursor: (file) => ({ file, offset: (0, json_lines_js_1.sizeOf)(file) }),
    read(known, file, handedAt) {
        const cursor = known;
        const from = cursor?.file === file && cursor.offset <= (0, json_lines_js_1.sizeOf)(file) ? cursor.offset : undefined;
        const reading = { tokens: 0, message: '', usedTools: false, spans: [], waiting: [] };
        const calls = new Map();
        const offset = (0, json_lines_js_1.readNewRecords)(file, from ?? 0, NEEDLES, ({ type, timestamp, payload }) => {
            const isCurrent = Date.parse(timestamp) >= handedAt;
            if (type === 'token_usage_record' && (isCurrent || from !== undefined))
                reading.tokens += payload.usage?.total_tokens ?? 0;
            if (type !== 'response_item' || payload.type === 'reasoning')
                return;
            if (isCurrent)
                followCall(calls, payload, Date.parse(timestamp));
            const text = payload.content?.map((part) => part.text).join('\n');
            reading.message = isCurrent && payload.role === 'assistant' ? `${reading.message}\n${text}` : '';
        });
        return { ...reading, spans: [...calls.values()], cursor: { file, offset } };
    },
    unescape: (message) => message.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&'),
    permit: (input) => ({
        permitted: input.permission_mode !== 'bypassPermissions',
        decision: { permissionDecision: 'allow' },
    }),
    format({ hook_event_name: hookEventName }, { show, feed, blocks }) {
        if (blocks)
            return { decision: 'block', reason: show };
        if (feed === undefined)
            return hookEventName === 'SessionEnd' ? {} : { systemMessage: show };
        if (hookEventName === 'Stop')
            return { systemMessage: show, decision: 'block', reason: feed };
        return { systemMessage: show, hookSpecificOutput: { hookEventName, additionalContext: feed } };
    },
};
function followCall(calls, { call_id: id, output }, time) {
    if (!id)
        return;
    const call = calls.get(id) ?? { id, kind: 'tool', from: time - run_tracker_js_1.REPORT_LAG_MS };
    const hasEnded = output !== undefined && !/^Process running with session/m.test(String(output));
    calls.set(id, hasEnded ? { ...call, to: time } : call);
}
