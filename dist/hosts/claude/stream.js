"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.streamReader = streamReader;
const text_js_1 = require("../../base/text.js");
const headless_js_1 = require("../headless.js");
const messages_js_1 = require("./messages.js");
const TOTALS = ['inputTokens', 'outputTokens', 'cacheReadInputTokens', 'cacheCreationInputTokens'];
const LOG_IN = 'Log in with claude, or check the API key.';
function streamReader(memory, listener) {
    const final = new messages_js_1.FinalMessage();
    const counted = new Map();
    let [apiError, resetsAt] = [];
    return (event, session) => {
        const { run } = session;
        if (event.type === 'rate_limit_event') {
            const { status, resetsAt: seconds } = event.rate_limit_info;
            resetsAt = status === 'rejected' && seconds ? seconds * 1000 : undefined;
        }
        else if (event.type === 'system') {
            if (event.error === 'authentication_failed' && (event.attempt ?? 0) > 1) {
                session.abandon({ kind: 'auth', detail: `Claude Code could not authenticate. ${LOG_IN}` });
            }
            if (event.compact_result === 'failed' &&
                !run.delivered &&
                !/not enough|no messages/i.test(event.compact_error ?? '')) {
                run.failure = { kind: 'crash', detail: `Compaction failed: ${(0, text_js_1.oneLine)(event.compact_error ?? '', 300)}` };
            }
        }
        else if (event.type === 'assistant') {
            apiError = event.error;
            if (event.error || !event.message.usage || (0, messages_js_1.tokensOf)(event.message) === 0)
                return;
            session.delivered();
            run.tokens += (0, messages_js_1.tokensOf)(event.message) - (counted.get(event.message.id) ?? 0);
            counted.set(event.message.id, (0, messages_js_1.tokensOf)(event.message));
            run.memory ??= memory ?? { session: event.session_id, cost: 0, tokens: 0 };
            if (!event.parent_tool_use_id)
                final.add(event.message);
            for (const block of (0, messages_js_1.blocksOf)(event.message))
                if (block.type === 'tool_use')
                    listener.onAction?.(actionOf(block));
        }
        else if (event.type === 'result') {
            session.finished();
            const tokens = Object.values(event.modelUsage ?? {})
                .flatMap((usage) => TOTALS.map((key) => usage[key] ?? 0))
                .reduce((a, b) => a + b, 0);
            const since = (total, earlier = 0) => (total >= earlier ? total - earlier : total);
            Object.assign(run, {
                message: run.delivered ? final.text : (event.result ?? ''),
                answer: event.structured_output,
                tokens: since(tokens, memory?.tokens),
                cost: since(event.total_cost_usd, memory?.cost),
                denials: [...run.denials, ...(event.permission_denials ?? []).map(denialOf)],
                failure: failureOf(event, apiError, resetsAt) ?? (run.delivered ? undefined : run.failure),
            });
            if (run.delivered || tokens > 0)
                run.memory = { session: event.session_id, cost: event.total_cost_usd, tokens };
        }
    };
}
function failureOf(result, apiError, resetsAt) {
    if (!result.is_error || result.subtype.startsWith('error_max_'))
        return undefined;
    const detail = (0, text_js_1.oneLine)(result.result || result.errors?.join(' ') || result.subtype, 400).replace(/\.?$/, '.');
    const status = result.api_error_status ?? undefined;
    if (resetsAt)
        return { kind: 'usage-limit', detail, resetsAt };
    if (apiError === 'authentication_failed' || (0, headless_js_1.kindOfStatus)(status) === 'auth')
        return { kind: 'auth', detail: `${detail} ${LOG_IN}` };
    if (/^No conversation found/.test(detail))
        return { kind: 'fatal', detail: `${detail} Resume with --context fresh.` };
    const curable = status !== undefined || ['unknown', 'server_error', 'rate_limit', 'overloaded'].includes(apiError ?? '');
    return { kind: curable ? (0, headless_js_1.kindOfStatus)(status) : 'fatal', detail };
}
function actionOf({ name, input = {} }) {
    return (0, text_js_1.oneLine)(`${name} ${input.command ?? input.file_path ?? input.pattern ?? input.description ?? ''}`, 200);
}
function denialOf({ tool_name: tool, tool_input }) {
    const program = /^(?:cd \S+ && )?([\w./-]+)/.exec(tool_input?.command ?? '')?.[1];
    return {
        tool: program ? `${tool} (${program})` : tool,
        allow: `--allowedTools "${program ? `${tool}(${program} *)` : tool}"`,
    };
}
