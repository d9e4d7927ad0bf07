"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.protocol = void 0;
const locate_js_1 = require("../../base/locate.js");
const settings_js_1 = require("./settings.js");
const transcript_js_1 = require("./transcript.js");
const CONTEXT_LIMIT = 9900;
const BLOCK_LIMIT = 50_000;
function splitForStop(feed) {
    const cut = feed.length > BLOCK_LIMIT ? feed.lastIndexOf('\n', BLOCK_LIMIT) : feed.length;
    return [feed.slice(0, cut), feed.slice(cut).trimStart()];
}
function providerVariables() {
    const choosesProvider = /^(ANTHROPIC_\w*BASE_URL|CLAUDE_CODE_USE_(BEDROCK|VERTEX|FOUNDRY))$/;
    return Object.fromEntries(Object.entries(process.env).filter(([name]) => choosesProvider.test(name)));
}
exports.protocol = {
    host: 'claude',
    syntax: '/',
    contextLimit: CONTEXT_LIMIT,
    fitsStop: (feed) => splitForStop(feed)[1].length <= CONTEXT_LIMIT,
    pid: () => Number(process.env.CLAUDE_PID) || undefined,
    turnOf: (input) => input.prompt_id,
    providerOf: (file, model = (0, transcript_js_1.lastModel)(file)) => ({
        model,
        args: ['--settings', JSON.stringify({ env: providerVariables() })],
    }),
    openCursor: (file) => (0, transcript_js_1.cursorAt)(file, Date.now()),
    read: (cursor, file, handedAt) => (0, transcript_js_1.readTranscript)(cursor, file, handedAt),
    transcriptLag: () => ((process.env.CLAUDE_CODE_ENTRYPOINT ?? 'sdk-cli') === 'sdk-cli' ? 0 : 1000),
    clashes: async (folder) => (0, settings_js_1.clashesIn)(folder),
    folderOf(input) {
        const home = process.env.CLAUDE_PROJECT_DIR || input.cwd;
        const [project, current] = [home, input.cwd].map(locate_js_1.repositoryOf);
        return current && current.commonDir === project?.commonDir && current.top !== project.top ? current.top : home;
    },
    continuationCap() {
        const cap = Number(process.env.CLAUDE_CODE_STOP_HOOK_BLOCK_CAP || 8);
        return cap > 0 ? { most: cap, setting: 'CLAUDE_CODE_STOP_HOOK_BLOCK_CAP' } : undefined;
    },
    permit: (_input, verdict, reason) => ({
        permitted: verdict === 'ask',
        decision: verdict === 'default' ? {} : { permissionDecision: verdict, permissionDecisionReason: reason },
    }),
    format({ hook_event_name: hookEventName }, { show, feed, blocks, terminalSequence }) {
        const common = { terminalSequence };
        if (blocks)
            return {
                ...common,
                decision: 'block',
                reason: show,
                hookSpecificOutput: { hookEventName, suppressOriginalPrompt: true },
            };
        if (feed === undefined)
            return { ...common, systemMessage: show };
        const [reason, additionalContext] = hookEventName === 'Stop' && feed.length > CONTEXT_LIMIT ? splitForStop(feed) : ['', feed];
        return {
            systemMessage: show,
            ...(reason && { decision: 'block', reason }),
            ...(additionalContext && { hookSpecificOutput: { hookEventName, additionalContext } }),
        };
    },
};
