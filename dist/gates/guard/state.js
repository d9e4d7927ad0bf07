"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.guardState = void 0;
exports.findingLines = findingLines;
const state_js_1 = require("../state.js");
exports.guardState = (0, state_js_1.gateState)('guard', (z) => z.object({ findings: z.array(z.string()), sent: z.array(z.string()) }), { findings: [], sent: [] });
function findingLines(loop) {
    const { findings } = exports.guardState.of(loop);
    if (findings.length === 0)
        return [];
    return ['Changes to tests that you should look at:', ...findings.map((finding) => `  ${finding}`)];
}
