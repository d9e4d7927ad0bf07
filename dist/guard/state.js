"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.openFindings = exports.guardState = void 0;
exports.allFindings = allFindings;
exports.withFindings = withFindings;
exports.clearedByPerson = clearedByPerson;
const gate_state_js_1 = require("../store/gate-state.js");
const schema = (z) => {
    const finding = z.custom((value) => z.object({ key: z.string(), what: z.string() }).safeParse(value).success);
    return z.object({
        findings: z.array(finding),
        open_tasks: finding.optional(),
        sent: z.array(z.string()),
        asked: z.object({ keys: z.array(z.string()), iteration: z.number() }).optional(),
        settled: z.array(z.string()).default([]),
        since: z.number().default(0),
        examined: z.array(z.string()).optional(),
        shown: z.custom().optional(),
        works_in_copy: z.array(z.string()).default([]),
    });
};
exports.guardState = (0, gate_state_js_1.gateState)('guard', schema, {
    findings: [],
    sent: [],
    settled: [],
    since: 0,
    works_in_copy: [],
});
function allFindings(loop) {
    const { findings, open_tasks } = exports.guardState.of(loop);
    return [...(loop.settings.guard === 'off' ? [] : findings), ...(open_tasks ? [open_tasks] : [])];
}
function withFindings(loop, all) {
    const open_tasks = all.find(({ kind }) => kind === 'open-tasks');
    return exports.guardState.set(loop, { findings: all.filter((finding) => finding !== open_tasks), open_tasks });
}
const openFindings = (loop) => allFindings(loop).filter(({ cleared }) => !cleared);
exports.openFindings = openFindings;
function clearedByPerson(loop, task) {
    if ((0, exports.openFindings)(loop).length === 0)
        return {};
    const findings = allFindings(loop).map((finding) => task && finding.task !== task ? finding : { ...finding, cleared: finding.cleared ?? { by: 'person' } });
    return withFindings(loop, findings);
}
