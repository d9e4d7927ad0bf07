"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.unchangedTasks = unchangedTasks;
const shown_js_1 = require("./shown.js");
async function unchangedTasks(context, earlier) {
    const { loop, claim } = context;
    const claimed = claim.kind === 'task' ? claim.tasks : [];
    const isOfDoneTask = ({ kind, task = '' }) => kind === 'no-change' && loop.tasks.records[task]?.status === 'done';
    const standing = earlier.filter(isOfDoneTask);
    const isAgents = claimed.some(({ iterations, parked_as, finished, earlier }) => iterations > 0 && parked_as !== 'blocked' && (finished === undefined || earlier));
    const work = claimed.filter((task) => !task.lastCheck && !onlyAsksForCheck(task.title));
    if (!isAgents || work.length === 0 || (await (0, shown_js_1.judgedChange)(context))?.changes.length !== 0)
        return standing;
    if ((await (0, shown_js_1.showingOf)(context)).by.length > 0)
        return standing;
    const found = work.map(({ key }) => {
        return {
            kind: 'no-change',
            key: `no-change ${key}`,
            task: key,
            what: 'the task is marked as done, but no file has changed',
        };
    });
    return [...standing, ...found];
}
const onlyAsksForCheck = (title) => /^\P{L}*(?:task \S+ )?(?:(?:final )?checkpoint|(?:verify|confirm|ensure|make sure|run) (?:that )?(?:all |the )*(?:tests|checks|suite|build|lint))/iu.test(title);
