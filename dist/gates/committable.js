"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.gate = void 0;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const text_js_1 = require("../base/text.js");
const baseline_js_1 = require("../checks/baseline.js");
const copy_js_1 = require("../checks/copy.js");
const outcomes_js_1 = require("../checks/outcomes.js");
const results_js_1 = require("../checks/results.js");
const test_files_js_1 = require("../checks/test-files.js");
const diff_js_1 = require("../git/diff.js");
const merge_trees_js_1 = require("../git/merge-trees.js");
const paths_js_1 = require("../git/paths.js");
const run_js_1 = require("../git/run.js");
const shadow_js_1 = require("../git/shadow.js");
const trees_js_1 = require("../git/trees.js");
const worktree_js_1 = require("../git/worktree.js");
const changes_js_1 = require("../guard/changes.js");
const gate_js_1 = require("../loop/gate.js");
const ignored_files_js_1 = require("../steps/ignored-files.js");
const left_out_js_1 = require("../steps/left-out.js");
const unkept_js_1 = require("../steps/unkept.js");
const whose_js_1 = require("../steps/whose.js");
exports.gate = { when: ['task', 'try', 'claim'], slow: true, judge };
const MOST_SEARCHED = 1000;
async function judge(context) {
    const files = await context.snapshot();
    const { loop, start } = context;
    if (!files || !start)
        return (0, gate_js_1.pass)();
    const { exposed, secret } = await secretsAmong(loop, await (0, diff_js_1.changesBetween)((0, shadow_js_1.shadowOf)(loop), start.tree, files.tree, false), files);
    if (exposed.length > 0) {
        return (0, gate_js_1.fail)(`a secret in ${exposed[0]}`, `Not done: these files would be committed with the value of a secret in them. Read it from the environment instead:\n${(0, text_js_1.bullets)(exposed, 10)}`);
    }
    const restsOnPerson = await needOfPersonsWork(context, start, files);
    if (restsOnPerson)
        return restsOnPerson;
    const unkept = await agentsUnkept(loop, files);
    const beyondReach = unkept.filter(({ why }) => why === 'changes in a submodule' || (loop.worker && why !== 'ignored by git'));
    if (beyondReach.length > 0) {
        return (0, gate_js_1.fail)(`too large to land, or a repository of its own: ${(0, unkept_js_1.describeUnkept)(beyondReach)}`, `Not done: Ralph cannot commit ${(0, unkept_js_1.describeUnkept)(beyondReach)}. Undo or ignore what the work does not need. If it needs that, report being blocked.`);
    }
    const lacking = [...unkept.map(({ path }) => path), ...secret];
    if (lacking.length === 0)
        return (0, gate_js_1.pass)();
    const names = [(0, unkept_js_1.describeUnkept)(unkept), ...secret.map((path) => `${(0, run_js_1.readable)(path)} (holds a secret)`)]
        .filter(Boolean)
        .join(', ');
    const check = await checkThatNeeds(context, files, lacking);
    if (!check)
        return (0, gate_js_1.pass)(`its commit lacks ${names}`);
    return (0, gate_js_1.fail)(`${check} passes only with files that the commit lacks: ${names}`, `Not done: the check \`${check}\` fails without these files, which cannot be committed: ${names}. ` +
        'If an ignore rule has caught your source, mend the rule. Otherwise make the work do without them, or report being blocked.');
}
async function secretsAmong(loop, changes, { head }) {
    const filter = new left_out_js_1.CommitFilter(loop);
    const found = { exposed: [], secret: [] };
    for (const { path } of changes.filter(({ status }) => status !== 'D').slice(0, MOST_SEARCHED)) {
        if (!(await filter.holdsSecret(path)))
            continue;
        const isCommitted = (await (0, trees_js_1.entriesOf)((0, shadow_js_1.shadowOf)(loop), head)).has(path);
        if (isCommitted)
            found.exposed.push((0, run_js_1.readable)(path));
        else
            found.secret.push(path);
    }
    return found;
}
async function agentsUnkept(loop, files) {
    const unkept = (await (0, unkept_js_1.unkeptIn)(loop, files)).filter(({ isAgents, why }) => isAgents || (loop.worker && why !== 'ignored by git'));
    if (unkept.length === 0)
        return [];
    const [isPersons, isInOldFolder] = [(0, ignored_files_js_1.ignoredAtStart)(loop), (0, paths_js_1.within)((0, ignored_files_js_1.ignoredRootsAtStart)(loop))];
    const named = new whose_js_1.Authors(loop).namedSince(0);
    return unkept.filter(({ path }) => !isPersons(path) && (named.has(path) || !isInOldFolder(path)));
}
async function checkThatNeeds(context, files, lacking) {
    const { loop } = context;
    const passing = (await (0, outcomes_js_1.outcomesOf)(context)).filter(({ result }) => result.passed);
    if (passing.length === 0)
        return undefined;
    return (0, copy_js_1.inCopy)(loop, files, async (site) => {
        const top = (0, node_path_1.resolve)(site.folder, (0, node_path_1.relative)(loop.folder, (0, shadow_js_1.shadowOf)(loop).cwd));
        for (const path of lacking)
            (0, node_fs_1.rmSync)((0, paths_js_1.onDisk)(top, path), { recursive: true, force: true });
        for (const { check, result } of passing) {
            const without = await (0, results_js_1.runAt)(context, check, site, (0, results_js_1.logOf)(loop, 'committed'));
            if (!without.passed && (await (0, baseline_js_1.worksInCopy)(context, check, result)))
                return check.run;
        }
        return undefined;
    });
}
async function needOfPersonsWork(context, start, files) {
    const { loop } = context;
    const { head } = files;
    if (!head || loop.worker || (0, worktree_js_1.worktreeOf)(loop))
        return undefined;
    const involved = await personsFilesInvolved(loop, start, files);
    if (involved.length === 0)
        return undefined;
    const commit = await (0, merge_trees_js_1.applyChange)((0, shadow_js_1.shadowOf)(loop), { from: start.tree, to: files.tree }, head);
    for (const { check, result } of (await (0, outcomes_js_1.outcomesOf)(context)).filter(({ result }) => result.passed)) {
        const passesOn = async (tree) => (await (0, results_js_1.resultInCopy)(context, check, { tree, head }, 'committed')).passed;
        if ((await passesOn(commit.tree)) || !(await (0, baseline_js_1.worksInCopy)(context, check, result)))
            continue;
        const isMendedByPerson = !(await passesOn(head)) && (await passesOn(start.tree));
        if (isMendedByPerson)
            continue;
        const names = (0, text_js_1.firstFew)(involved, 10).join(', ');
        return (0, gate_js_1.fail)(`${check.run} passes only with your uncommitted work in ${names}`, `Not done: the check \`${check.run}\` would fail on your commit. The person has uncommitted work in ${names}. ` +
            'That stays out of the commit, and so does any change of yours to a new file of theirs, or on or next to their lines. ' +
            'Leave their work as it is, and do not commit it. Make yours do without it, or report being blocked, so that they can commit it.');
    }
    return undefined;
}
async function personsFilesInvolved(loop, start, files) {
    const changed = async (from, to) => (await (0, changes_js_1.localChanges)(loop, from, to, false)).filter(({ local }) => !(0, test_files_js_1.isProse)(local) && local !== loop.settings.plan);
    const persons = start.head ? await changed(start.head, start.tree) : [];
    if (persons.length === 0)
        return [];
    const work = (await changed(start.tree, files.tree)).slice(0, MOST_SEARCHED);
    const code = await (0, changes_js_1.editsOf)(loop, work.filter(({ local }) => (0, test_files_js_1.isCode)(local)));
    const words = new Set(code.flatMap(({ after }) => after?.text.match(/[\w-]+/g) ?? []));
    return persons
        .map(({ local }) => local)
        .filter((file) => work.some(({ local }) => local === file) || words.has(importedAs(file)));
}
function importedAs(file) {
    const [name = ''] = node_path_1.posix.basename(file).match(/[\w-]+/) ?? [];
    return ['index', '__init__', 'mod'].includes(name) ? node_path_1.posix.basename(node_path_1.posix.dirname(file)) : name;
}
