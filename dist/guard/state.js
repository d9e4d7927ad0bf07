"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.openFindings = exports.allFindings = exports.guardState = void 0;
exports.clearedByPerson = clearedByPerson;
const gate_state_js_1 = require("../store/gate-state.js");
const schema = (z) => {
    const finding = z.custom((value) => z.object({ key: z.string(), what: z.string() }).safeParse(value).success);
    const sentence = z.string().transform((what) => ({ kind: 'unknown', key: what, what }));
    return z.object({
        findings: z.array(z.union([finding, sentence])),
        sent: z.array(z.string()),
        asked: z.object({ keys: z.array(z.string()), iteration: z.number() }).optional(),
        settled: z.array(z.string()).default([]),
        since: z.number().default(0),
        examined: z.array(z.string()).optional(),
    });
};
exports.guardState = (0, gate_state_js_1.gateState)('guard', schema, { findings: [], sent: [], settled: [], since: 0 });
const allFindings = (loop) => loop.settings.guard === 'off' ? [] : exports.guardState.of(loop).findings;
exports.allFindings = allFindings;
const openFindings = (loop) => (0, exports.allFindings)(loop).filter(({ cleared }) => !cleared);
exports.openFindings = openFindings;
function clearedByPerson(loop) {
    if ((0, exports.openFindings)(loop).length === 0)
        return {};
    const findings = (0, exports.allFindings)(loop).map((finding) => ({ ...finding, cleared: finding.cleared ?? { by: 'person' } }));
    return exports.guardState.set(loop, { findings });
}
