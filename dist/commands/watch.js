"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.command = void 0;
const answer_js_1 = require("../actions/answer.js");
const control_js_1 = require("../actions/control.js");
const errors_js_1 = require("../base/errors.js");
const loop_js_1 = require("../loop/loop.js");
const catalogue_js_1 = require("../store/catalogue.js");
const watch_js_1 = require("../ui/watch.js");
exports.command = {
    verb: 'watch',
    summary: 'Watch and control every loop of this repository',
    options: [],
    run: watch,
};
const answering = (verb) => ({
    question: `Note to ${verb} with, if any`,
    act: async (request, note) => `${(await (0, answer_js_1.answerRequest)(request, verb, note)).detail}. Continue with: ralph resume ${request.wanted}`,
});
const ACTIONS = {
    p: { act: async (request) => `Paused ${(await (0, control_js_1.pauseLoop)(request)).id}.` },
    c: {
        question: 'Cancel it? Type y',
        act: async (request, typed) => (/^y(es)?$/i.test(typed) ? `Cancelled ${(await (0, control_js_1.cancelLoop)(request)).id}.` : ''),
    },
    s: {
        question: 'Guidance',
        act: async (request, typed) => `${(await (0, control_js_1.steerLoop)(request, typed)).id} gets that with its next iteration.`,
    },
    a: answering('approve'),
    r: answering('reject'),
};
async function watch({ caller }) {
    if (!process.stdin.isTTY || !process.stdout.isTTY)
        throw new errors_js_1.Refusal('ralph watch needs a terminal. In a script, use ralph list --json.');
    const { createPrompt, isEnterKey, useEffect, useKeypress, useState } = await import('@inquirer/core');
    const load = () => {
        const { loops, damaged } = (0, catalogue_js_1.listLoops)(caller.folder, { all: true });
        const shown = loops.map(({ loop }) => loop).filter(({ archived }) => !archived);
        return {
            loops: shown.sort((a, b) => Number((0, loop_js_1.isOpen)(b)) - Number((0, loop_js_1.isOpen)(a))),
            problems: damaged.map(({ problem }) => problem),
        };
    };
    const view = createPrompt((_, done) => {
        const [{ loops, problems }, setCatalogue] = useState(load);
        const [selectedId, select] = useState('');
        const [asking, ask] = useState(undefined);
        const [typed, setTyped] = useState('');
        const [message, say] = useState('');
        const index = Math.max(0, loops.findIndex(({ id }) => id === selectedId));
        const selected = loops[index];
        useEffect(() => {
            const timer = setInterval(() => setCatalogue(load()), 1000);
            return () => clearInterval(timer);
        }, []);
        const perform = async (action, loop, text) => {
            say(await action.act({ caller, wanted: loop.id, given: {} }, text.trim()).catch(errors_js_1.messageOf));
            setCatalogue(load());
        };
        useKeypress((key, line) => {
            const ends = isEnterKey(key) || key.name === 'escape';
            if (asking && !ends)
                return setTyped(line.line);
            line.clearLine(0);
            setTyped('');
            ask(undefined);
            say('');
            if (asking)
                return isEnterKey(key) ? perform(asking.action, asking.loop, typed) : undefined;
            if (key.name === 'q')
                return done();
            const step = { up: -1, k: -1, down: 1, j: 1 }[key.name] ?? 0;
            select((loops[index + step] ?? selected)?.id ?? '');
            const action = ACTIONS[key.name];
            if (!action || !selected)
                return undefined;
            return action.question ? ask({ action, loop: selected }) : perform(action, selected, '');
        });
        const prompt = asking && `${asking.loop.id} · ${asking.action.question} (Esc to go back): ${typed}`;
        return (0, watch_js_1.watchScreen)({ loops, selected, folder: caller.folder, message: message || problems[0], prompt });
    });
    process.stdout.write('\x1b[?1049h\x1b[H');
    try {
        await view({});
    }
    catch (error) {
        if (error.name !== 'ExitPromptError')
            throw error;
    }
    finally {
        process.stdout.write('\x1b[?1049l\x1b[?25h');
    }
    return { text: '' };
}
