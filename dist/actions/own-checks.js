"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.ownChecksFor = ownChecksFor;
const missing_js_1 = require("../checks/missing.js");
const proposals_js_1 = require("../checks/proposals.js");
const claims_js_1 = require("../loop/claims.js");
async function ownChecksFor({ loop, origins }, isSandboxedRun) {
    if (origins.verify || loop.settings.write_plan)
        return { taken: [], notices: [] };
    const usable = [];
    for (const command of await (0, proposals_js_1.proposeChecks)(loop.folder)) {
        if (!(await (0, missing_js_1.missingProgram)(command, loop.folder)))
            usable.push(command);
    }
    if (usable.length === 0)
        return { taken: [], notices: [] };
    const wouldEndIt = !(0, claims_js_1.canClaim)(loop.settings);
    if (isSandboxedRun && !wouldEndIt) {
        const notice = "With no check named, it takes the project's own. One that fails now must get no worse. --no-verify leaves them out.";
        return { taken: usable, notices: [notice] };
    }
    const flags = usable.map((command) => `--verify "${command}"`).join(' ');
    return { taken: [], notices: wouldEndIt ? [] : [`To hold the work to this project's own checks, add: ${flags}`] };
}
