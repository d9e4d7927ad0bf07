"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.ToolSpans = void 0;
const messages_js_1 = require("./messages.js");
const ONLY_READS = /^(?:Read|Grep|Glob|WebFetch|WebSearch|TodoWrite|ToolSearch|AskUserQuestion)$/;
const EDITS = /^(?:Write|Edit|MultiEdit|NotebookEdit)$/;
class ToolSpans {
    running;
    constructor(running = []) {
        this.running = new Map(running.map((span) => [span.id, span]));
    }
    add(message, time) {
        return (0, messages_js_1.blocksOf)(message).flatMap(({ type, id = '', name = '', input = {}, tool_use_id = '', is_error }) => {
            if (type === 'tool_result')
                return this.end(tool_use_id, time, is_error);
            if (type !== 'tool_use' || ONLY_READS.test(name))
                return [];
            const file = EDITS.test(name) && (input.file_path ?? input.notebook_path);
            return this.begin({ id, kind: 'tool', from: time, files: typeof file === 'string' ? [file] : undefined });
        });
    }
    begin(span) {
        this.running.set(span.id, span);
        return [span];
    }
    end(id, time, hasFailed = false) {
        const span = this.running.get(id);
        this.running.delete(id);
        return span ? [{ ...span, to: time, files: hasFailed ? undefined : span.files }] : [];
    }
}
exports.ToolSpans = ToolSpans;
