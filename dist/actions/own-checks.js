"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.ownChecksFor = ownChecksFor;
const missing_js_1 = require("../checks/missing.js");
const proposals_js_1 = require("../checks/proposals.js");
const claims_js_1 = require("../loop/claims.js");
const TAKEN = "With no check named, it takes the project's own. One that fails now must get no worse. --no-verify leaves them out.";
const GUESSED = /(?:^|[ /])(?:pytest|ruff check \.|mypy \.)$/;
async function ownChecksFor({ loop, origins }, isSandboxedRun) {
    if (origins.verify || loop.settings.write_plan || !(0, claims_js_1.canClaim)(loop.settings))
        return { taken: [], notices: [] };
    const usable = [];
    const leftOut = (0, proposals_js_1.unfitScriptsOf)(loop.folder).map((name) => `the script ${name}, which rewrites files or never ends`);
    for (const command of await (0, proposals_js_1.proposeChecks)(loop.folder)) {
        const missing = await (0, missing_js_1.missingProgram)(command, loop.folder);
        if (!missing || (isSandboxedRun && !GUESSED.test(command)))
            usable.push(command);
        else
            leftOut.push(`${command}, since ${missing.name} was not found`);
    }
    if (!isSandboxedRun) {
        const flags = usable.map((command) => `--verify "${command}"`).join(' ');
        return { taken: [], notices: flags ? [`To hold the work to this project's own checks, add: ${flags}`] : [] };
    }
    const notices = usable.length > 0 ? [TAKEN] : [];
    if (leftOut.length > 0)
        notices.push(`Not taken as a check: ${leftOut.join('; ')}. Name checks with --verify CMD.`);
    return { taken: usable, notices };
}
