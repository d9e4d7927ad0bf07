"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.progressDisplay = void 0;
const columns_js_1 = require("../base/columns.js");
const text_js_1 = require("../base/text.js");
const evidence_js_1 = require("../gates/evidence.js");
const note_js_1 = require("../loop/note.js");
const tags_js_1 = require("../loop/tags.js");
const colour_js_1 = require("./colour.js");
const json_events_js_1 = require("./json-events.js");
const summary_js_1 = require("./summary.js");
const task_lines_js_1 = require("./task-lines.js");
const words_js_1 = require("./words.js");
const CLEAR_LINE = '\r\x1b[2K';
const progressDisplay = (loop, json) => (json ? (0, json_events_js_1.jsonDisplay)(loop) : textDisplay(loop));
exports.progressDisplay = progressDisplay;
function textDisplay(started) {
    let loop = started;
    let task;
    let activity = 'starting';
    const screen = openScreen(() => [(0, words_js_1.progressOf)(loop), (0, text_js_1.oneLine)(task ?? '', 32), activity].filter(Boolean).join(' · '));
    function show(event) {
        if ('loop' in event)
            loop = event.loop;
        activity = activityOf(event);
        switch (event.type) {
            case 'iteration_start':
                task = (0, task_lines_js_1.currentTaskName)(loop);
                screen.print(task ? `Ralph ${(0, note_js_1.iterationOf)(loop)}, ${task}` : `Ralph ${(0, note_js_1.iterationOf)(loop)}`, 'bold');
                break;
            case 'iteration_end':
                screen.print(`  ${(0, tags_js_1.lastWords)(loop.work.last?.words ?? '')} (${(0, words_js_1.spentBy)(loop).join(', ')})`);
                break;
            case 'gate': {
                const { gate, result, detail } = event.evidence;
                screen.print(`  ${gate} ${evidence_js_1.RESULT_WORDS[result]}: ${(0, text_js_1.oneLine)(detail, 160)}`, colour_js_1.RESULT_COLOURS[result]);
                break;
            }
            case 'action':
                if (screen.isLive)
                    screen.redraw();
                else
                    screen.print(`  ${event.text}`);
                break;
            default:
                screen.print(`  ${event.text}`, 'yellow');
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
function openScreen(liveLine) {
    const isLive = process.stdout.isTTY && process.env.TERM !== 'dumb';
    let isOpen = true;
    function write(text) {
        if (!isLive)
            process.stdout.write(text);
        else
            process.stdout.write(CLEAR_LINE + text + (isOpen ? (0, colour_js_1.paint)('cyan', (0, columns_js_1.fit)(liveLine())) : ''));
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
