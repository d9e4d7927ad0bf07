"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.changesFiles = exports.isOver = exports.ToolCalls = void 0;
const promises_1 = require("node:timers/promises");
const INPUT_WAIT_MS = 1000;
const POLL_MS = 20;
class ToolCalls {
    calls = new Map();
    get isAnyRunning() {
        return [...this.calls.values()].some((call) => !(0, exports.isOver)(call));
    }
    has(id) {
        return this.calls.has(id);
    }
    update(update) {
        const known = this.calls.get(update.toolCallId);
        const changes = Object.fromEntries(Object.entries(update).filter(([, value]) => value != null));
        const rawInput = { ...known?.rawInput, ...(typeof update.rawInput === 'object' && update.rawInput) };
        const call = { ...known, ...changes, toolCallId: update.toolCallId, rawInput };
        if (known && (0, exports.isOver)(known))
            call.status = known.status;
        this.calls.set(call.toolCallId, call);
        return call;
    }
    async untilInputOf(id) {
        const isIncomplete = () => this.has(id) && this.calls.get(id)?.rawInput.command === undefined;
        for (let waited = 0; waited < INPUT_WAIT_MS && isIncomplete(); waited += POLL_MS)
            await (0, promises_1.setTimeout)(POLL_MS);
    }
}
exports.ToolCalls = ToolCalls;
const isOver = ({ status }) => status === 'completed' || status === 'failed';
exports.isOver = isOver;
const changesFiles = ({ kind }) => kind === 'edit' || kind === 'delete' || kind === 'move';
exports.changesFiles = changesFiles;
