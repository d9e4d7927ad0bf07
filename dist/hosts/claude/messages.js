"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.FinalMessage = exports.blocksOf = exports.isFromModel = exports.tokensOf = void 0;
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
