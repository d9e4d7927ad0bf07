"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.progressDisplay = void 0;
const columns_js_1 = require("../base/columns.js");
const text_js_1 = require("../base/text.js");
const evidence_js_1 = require("../gates/evidence.js");
const note_js_1 = require("../loop/note.js");
const tags_js_1 = require("../loop/tags.js");
const list_js_1 = require("./list.js");
const summary_js_1 = require("./summary.js");
const words_js_1 = require("./words.js");
const progressDisplay = (loop, json) => (json ? jsonDisplay(loop) : textDisplay(loop));
exports.progressDisplay = progressDisplay;
function jsonDisplay(started) {
    const print = (type, fields) => console.log((0, text_js_1.inertJson)({ type, at: new Date().toISOString(), id: started.id, ...fields }));
    return {
        start: (text) => print('start', { ...(0, list_js_1.jsonOf)(started), text }),
        show(event) {
            if ('loop' in event) {
                const { iteration, usage: { tokens, cost }, work: { last }, } = event.loop;
                print(event.type, {
                    iteration,
                    tokens,
                    cost,
                    ...(event.type === 'iteration_end' && { words: last?.words, plan: last?.plan }),
                });
            }
            else
                print(event.type, 'text' in event ? { text: event.text } : event.evidence);
        },
        end: (loop) => print('end', (0, list_js_1.jsonOf)(loop)),
        close() { },
    };
}
function textDisplay(started) {
    const { stdout } = process;
    const live = stdout.isTTY && process.env.TERM !== 'dumb';
    let [loop, doing, open] = [started, 'starting', live];
    const draw = (above = '') => {
        const status = open ? (0, words_js_1.paint)('cyan', (0, columns_js_1.fit)(`${(0, words_js_1.progressOf)(loop)} · ${doing}`)) : '';
        stdout.write(`${live ? '\r\x1b[2K' : ''}${above}${status}`);
    };
    const print = (text, colour) => draw(`${colour ? (0, words_js_1.paint)(colour, (0, text_js_1.inert)(text)) : (0, text_js_1.inert)(text)}\n`);
    const timer = live ? setInterval(draw, 1000) : undefined;
    const close = () => {
        open = false;
        clearInterval(timer);
        draw();
    };
    return {
        start: print,
        close,
        show(event) {
            if ('loop' in event)
                loop = event.loop;
            doing = 'text' in event ? event.text : event.type === 'iteration_start' ? 'thinking' : 'gates';
            if (event.type === 'iteration_start')
                print(`Ralph ${(0, note_js_1.iterationOf)(loop)}`, 'bold');
            else if (event.type === 'iteration_end')
                print(`  ${(0, tags_js_1.lastWords)(loop.work.last?.words ?? '')} (${(0, words_js_1.spentBy)(loop).join(', ')})`);
            else if (event.type === 'gate') {
                const { gate, result, detail } = event.evidence;
                print(`  ${gate} ${evidence_js_1.RESULT_WORDS[result]}: ${(0, text_js_1.oneLine)(detail, 160)}`, result === 'pass' ? 'green' : result === 'retry' ? 'red' : 'yellow');
            }
            else if (event.type === 'action' && live)
                draw();
            else if ('text' in event)
                print(`  ${event.text}`, event.type === 'action' ? undefined : 'yellow');
        },
        end(ended, notification) {
            close();
            const [first = '', ...rest] = (ended.status === 'running' ? `Ralph loop ${ended.id} has moved to another session.` : (0, summary_js_1.summary)(ended, 'terminal')).split('\n');
            print(`\n${first}`, words_js_1.STATUS_COLOURS[ended.status]);
            if (rest.length > 0)
                print(rest.join('\n'));
            if (live && notification)
                stdout.write(notification);
        },
    };
}
