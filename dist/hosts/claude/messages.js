"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.ToolSpans = exports.FinalMessage = exports.blocksOf = exports.isFromModel = exports.tokensOf = void 0;
const COUNTED = ['input_tokens', 'output_tokens', 'cache_creation_input_tokens', 'cache_read_input_tokens'];
const tokensOf = ({ usage }) => COUNTED.reduce((sum, key) => sum + (Number(usage?.[key]) || 0), 0);
exports.tokensOf = tokensOf;
const isFromModel = (message) => (0, exports.tokensOf)(message) > 0 || (message.model !== undefined && message.model !== '<synthetic>');
exports.isFromModel = isFromModel;
const blocksOf = ({ content }) => typeof content === 'string' ? [{ type: 'text', text: content }] : (content ?? []);
exports.blocksOf = blocksOf;
class FinalMessage {
    id;
    texts = [];
    callsTool = false;
    add(message) {
        if (message.id !== this.id)
            [this.id, this.texts, this.callsTool] = [message.id, [], false];
        for (const { type, text } of (0, exports.blocksOf)(message)) {
            if (type === 'text' && text)
                this.texts.push(text);
            if (type === 'tool_use')
                this.callsTool = true;
        }
    }
    get text() {
        return this.callsTool ? '' : this.texts.join('\n');
    }
}
exports.FinalMessage = FinalMessage;
const ONLY_READS = /^(?:Read|Grep|Glob|WebFetch|WebSearch|TodoWrite|ToolSearch|AskUserQuestion)$/;
const EDITS = /^(?:Write|Edit|MultiEdit|NotebookEdit)$/;
class ToolSpans {
    running;
    constructor(running = []) {
        this.running = new Map(running.map((span) => [span.id, span]));
    }
    add(message, time) {
        return (0, exports.blocksOf)(message).flatMap(({ type, id = '', name = '', input = {}, tool_use_id = '', is_error }) => {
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
