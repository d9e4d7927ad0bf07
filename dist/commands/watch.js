"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.command = void 0;
const errors_js_1 = require("../base/errors.js");
const loop_js_1 = require("../loop/loop.js");
const catalogue_js_1 = require("../store/catalogue.js");
const watch_js_1 = require("../ui/watch.js");
const outline_js_1 = require("../work/plan/outline.js");
const watch_keys_js_1 = require("./watch-keys.js");
exports.command = {
    verb: 'watch',
    summary: 'Watch and control every loop of this repository',
    options: [],
    run: watch,
};
const ENTER_FULL_SCREEN = '\x1b[?1049h\x1b[H';
const LEAVE_FULL_SCREEN = '\x1b[?1049l\x1b[?25h';
const TASK_STEPS = { left: -1, right: 1 };
const SELECTION_STEPS = { up: -1, k: -1, down: 1, j: 1 };
async function watch({ caller }) {
    if (!process.stdin.isTTY || !process.stdout.isTTY)
        throw new errors_js_1.Refusal('ralph watch needs a terminal. In a script, use ralph list --json.');
    const inquirer = await import('@inquirer/core');
    const show = inquirer.createPrompt((_, quit) => render(inquirer, caller, quit));
    process.stdout.write(ENTER_FULL_SCREEN);
    try {
        await show({});
    }
    catch (error) {
        if (error.name !== 'ExitPromptError')
            throw error;
    }
    finally {
        process.stdout.write(LEAVE_FULL_SCREEN);
    }
    return { text: '' };
}
function render({ useEffect, useKeypress, useState }, caller, quit) {
    const [{ loops, problems }, setCatalogue] = useState(() => catalogueOf(caller));
    const [selectedId, select] = useState('');
    const [task, selectTask] = useState(undefined);
    const [asking, setAsking] = useState(undefined);
    const [page, setPage] = useState(undefined);
    const [message, say] = useState('');
    const selected = loops.find(({ id }) => id === selectedId) ?? loops[0];
    useEffect(() => {
        const timer = setInterval(() => setCatalogue(catalogueOf(caller)), 1000);
        return () => clearInterval(timer);
    }, []);
    async function perform({ action, typed, ...target }) {
        const request = { caller, wanted: target.loop.id, given: {} };
        const outcome = await action.act({ ...target, request }, typed.trim()).catch(errors_js_1.messageOf);
        if (typeof outcome === 'string')
            say(outcome);
        else
            setPage(outcome);
        setCatalogue(catalogueOf(caller));
    }
    function onAnswerKey(key, question, typed) {
        if (key === 'return')
            perform(question);
        setAsking(key === 'return' || key === 'escape' ? undefined : { ...question, typed });
    }
    function onPageKey(key, shown) {
        setPage(key === 'q' || key === 'escape' ? undefined : (0, watch_keys_js_1.scrolled)(shown, key, (0, watch_js_1.pageHeight)()));
    }
    function onOverviewKey(key) {
        say('');
        if (key === 'q')
            quit();
        if (!selected)
            return;
        select((loops[loops.indexOf(selected) + (SELECTION_STEPS[key] ?? 0)] ?? selected).id);
        const ids = (0, outline_js_1.tasksOf)(selected).map(({ id }) => id);
        if (SELECTION_STEPS[key] || key === 'escape')
            selectTask(undefined);
        if (TASK_STEPS[key])
            selectTask(ids[Math.min(ids.indexOf(task ?? '') + TASK_STEPS[key], ids.length - 1)]);
        const action = watch_keys_js_1.ACTIONS[key];
        const target = { loop: selected, task, typed: '' };
        if (action?.question?.(target))
            setAsking({ action, ...target });
        else if (action)
            perform({ action, ...target });
    }
    useKeypress((event, input) => {
        const key = nameOf(event);
        if (asking)
            onAnswerKey(key, asking, input.line);
        else if (page)
            onPageKey(key, page);
        else
            onOverviewKey(key);
        if (!asking || key === 'escape')
            input.clearLine(0);
    });
    if (page)
        return (0, watch_js_1.pageScreen)(page);
    const prompt = asking && `${asking.loop.id} · ${asking.action.question?.(asking)} (Esc to go back): ${asking.typed}`;
    return (0, watch_js_1.overviewScreen)({ loops, selected, task, folder: caller.folder, message: message || problems[0], prompt });
}
function nameOf({ name, shift }) {
    if (name === 'enter')
        return 'return';
    return name === 'g' && shift ? 'G' : name;
}
function catalogueOf({ folder }) {
    const { loops, damaged } = (0, catalogue_js_1.listLoops)(folder, { all: true });
    const shown = loops.map(({ loop }) => loop).filter(({ archived }) => !archived);
    return {
        loops: shown.sort((a, b) => Number((0, loop_js_1.isOpen)(b)) - Number((0, loop_js_1.isOpen)(a))),
        problems: damaged.map(({ problem }) => problem),
    };
}
