"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.progressDisplay = void 0;
const columns_js_1 = require("../base/columns.js");
const text_js_1 = require("../base/text.js");
const evidence_js_1 = require("../loop/evidence.js");
const note_js_1 = require("../loop/note.js");
const tags_js_1 = require("../loop/tags.js");
const read_js_1 = require("../store/read.js");
const outline_js_1 = require("../work/plan/outline.js");
const colour_js_1 = require("./colour.js");
const json_js_1 = require("./json.js");
const summary_js_1 = require("./summary.js");
const tasks_js_1 = require("./tasks.js");
const words_js_1 = require("./words.js");
const worker_lines_js_1 = require("./worker-lines.js");
const CLEAR_LINE = '\r\x1b[2K';
const LINE_UP = '\x1b[A';
const progressDisplay = (loop, json) => (json ? jsonDisplay(loop) : textDisplay(loop));
exports.progressDisplay = progressDisplay;
function textDisplay(started) {
    let loop = started;
    let task;
    let activity = 'starting';
    const actions = new Map();
    const serialLine = () => [(0, words_js_1.progressOf)(loop), (0, text_js_1.oneLine)(task ?? '', 32), activity].filter(Boolean).join(' · ');
    const screen = openScreen(() => (started.parallel ? parallelLines(started, actions) : [serialLine()]));
    function show(event) {
        if ('loop' in event)
            loop = event.loop;
        activity = activityOf(event);
        if (event.worker)
            actions.set(event.worker, activity);
        const print = (text, colour) => screen.print(event.worker ? `[${event.worker}] ${text}` : text, colour);
        switch (event.type) {
            case 'iteration_start':
                task = (0, tasks_js_1.currentTaskName)(loop);
                print(task ? `Ralph ${(0, note_js_1.iterationOf)(loop)}, ${task}` : `Ralph ${(0, note_js_1.iterationOf)(loop)}`, 'bold');
                break;
            case 'iteration_end':
                print(`  ${(0, tags_js_1.lastWords)(loop.work.last?.words ?? '')} (${(0, words_js_1.spentBy)(loop).join(', ')})`);
                break;
            case 'gate': {
                const { gate, result, detail } = event.evidence;
                if (gate === 'guard' && result === 'pass' && /^\d/.test(detail))
                    print(`  guard: ${detail} for you to judge`, 'yellow');
                else
                    print(`  ${gate} ${evidence_js_1.RESULT_WORDS[result]}: ${(0, text_js_1.oneLine)(detail, 160)}`, colour_js_1.RESULT_COLOURS[result]);
                break;
            }
            case 'action':
                if (screen.isLive)
                    screen.redraw();
                else
                    print(`  ${event.text}`);
                break;
            default:
                print(`  ${event.text}`, 'yellow');
        }
    }
    function end(ended, notification) {
        screen.close();
        const hasMoved = ended.status === 'running';
        const text = hasMoved ? `Ralph loop ${ended.id} has moved to another session.` : (0, summary_js_1.summary)(ended, 'terminal');
        const [first, ...rest] = text.split('\n');
        screen.print(`\n${first}`, (0, colour_js_1.colourOf)(ended));
        if (rest.length > 0)
            screen.print(rest.join('\n'));
        if (screen.isLive && notification)
            process.stdout.write(notification);
    }
    return { start: screen.print, show, end, close: screen.close };
}
function activityOf(event) {
    if ('text' in event)
        return event.text;
    return event.type === 'iteration_start' ? 'thinking' : 'gates';
}
function parallelLines(started, actions) {
    try {
        const loop = (0, read_js_1.readLoop)(started);
        return [(0, words_js_1.progressOf)(loop), ...(0, worker_lines_js_1.workerLines)(loop, actions)];
    }
    catch {
        return [];
    }
}
function openScreen(liveLines) {
    const isLive = process.stdout.isTTY && process.env.TERM !== 'dumb';
    let isOpen = true;
    let height = 0;
    function write(text) {
        process.stdout.write(isLive ? aboveLiveLines(text) : text);
    }
    function aboveLiveLines(text) {
        const clear = CLEAR_LINE + `${LINE_UP}${CLEAR_LINE}`.repeat(Math.max(height - 1, 0));
        const lines = isOpen ? liveLines().slice(0, (process.stdout.rows || 24) - 1) : [];
        height = lines.length;
        return clear + text + lines.map((line) => (0, colour_js_1.paint)('cyan', (0, columns_js_1.fit)(line))).join('\n');
    }
    const redraw = () => write('');
    const timer = isLive ? setInterval(redraw, 1000) : undefined;
    return {
        isLive,
        redraw,
        print: (text, colour) => write(`${(0, colour_js_1.paint)(colour, (0, text_js_1.inert)(text))}\n`),
        close() {
            isOpen = false;
            clearInterval(timer);
            redraw();
        },
    };
}
function jsonDisplay(started) {
    const print = (type, fields) => console.log((0, text_js_1.inertJson)({ type, at: new Date().toISOString(), id: started.id, ...fields }));
    return {
        start: (text) => print('start', { ...(0, json_js_1.jsonOf)(started), text }),
        show: (event) => print(event.type, { worker: event.worker, ...fieldsOf(event) }),
        end: (loop) => print('end', (0, json_js_1.jsonOf)(loop)),
        close() { },
    };
}
function fieldsOf(event) {
    if ('text' in event)
        return { text: event.text };
    if ('evidence' in event)
        return event.evidence;
    const { iteration, usage, work, tasks } = event.loop;
    const task = (0, outline_js_1.tasksOf)(event.loop).find(({ key }) => key === tasks.current)?.id;
    const fields = { iteration, task, tokens: usage.tokens, cost: usage.cost };
    return event.type === 'iteration_end' ? { ...fields, words: work.last?.words, plan: work.last?.plan } : fields;
}
