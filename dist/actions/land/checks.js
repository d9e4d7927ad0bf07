"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.checkResult = checkResult;
const node_path_1 = require("node:path");
const errors_js_1 = require("../../base/errors.js");
const locate_js_1 = require("../../base/locate.js");
const private_folder_js_1 = require("../../base/private-folder.js");
const process_js_1 = require("../../base/process.js");
const copy_js_1 = require("../../checks/copy.js");
const run_js_1 = require("../../checks/run.js");
const site_js_1 = require("../../checks/site.js");
const end_iteration_js_1 = require("../../engine/end-iteration.js");
const store_js_1 = require("../../gates/hidden/store.js");
const diff_js_1 = require("../../git/diff.js");
const shadow_js_1 = require("../../git/shadow.js");
const trees_js_1 = require("../../git/trees.js");
const values_js_1 = require("../../loop/values.js");
const LOG = 'land.log';
async function checkResult(loop, result) {
    const { verify, hidden_check, verify_timeout } = loop.settings;
    const checks = [
        ...verify.map((check) => ({ check, name: `The check "${check.run}"`, log: (0, locate_js_1.recordsOf)(loop, LOG) })),
        ...hidden_check.map((reference) => ({
            check: { run: (0, store_js_1.reveal)(loop, reference) },
            name: 'A hidden check',
            log: (0, node_path_1.join)((0, private_folder_js_1.hiddenFolderOf)(loop), LOG),
        })),
    ];
    if (checks.length === 0)
        return 0;
    const runAll = async (site, signal) => {
        const supervision = () => ({ timeout: (0, values_js_1.milliseconds)(verify_timeout), signal });
        for (const { check, name, log } of checks) {
            const itsSite = verify.includes(check) ? site : (0, store_js_1.withHiddenFiles)(site, check.run);
            const { passed, timedOut, output } = await (0, run_js_1.runCheck)(check, { ...itsSite, log, supervision });
            if (signal.aborted)
                throw new errors_js_1.Refusal(`Interrupted, and ${result.branch} is as it was.`);
            const what = timedOut ? `timed out after ${verify_timeout}` : 'fails';
            if (!passed)
                throw refusalOf(loop, result, `${name} ${what} on the merged result. See ${log}\n${output}`);
        }
    };
    await (0, process_js_1.catchingShutdown)((signal) => onResult(loop, result, (site) => runAll(site, signal)));
    return checks.length;
}
async function onResult(loop, { tip, commit }, work) {
    if (commit === tip && loop.settings.hidden_check.length === 0)
        return work((0, site_js_1.siteOf)(loop));
    const shadow = (0, shadow_js_1.shadowOf)(loop);
    const { snapshot } = await (0, end_iteration_js_1.observe)(loop, true);
    const tree = await (0, trees_js_1.treeWith)(shadow, snapshot?.tree ?? tip, await (0, diff_js_1.changesBetween)(shadow, tip, commit, false));
    return (0, copy_js_1.inCopy)(loop, { tree, head: commit }, work);
}
function refusalOf({ id, folder }, { branch, tip, commit }, failure) {
    const mend = commit === tip ? `Mend it in ${folder}` : `In ${folder}, type git merge ${branch} and mend it`;
    return new errors_js_1.Refusal(`Not landed, and ${branch} is as it was. ${failure.trim()}\n${mend}. Then, here: ralph land ${id}`);
}
