"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.jsonDisplay = jsonDisplay;
const text_js_1 = require("../base/text.js");
const outline_js_1 = require("../work/plan/outline.js");
const json_js_1 = require("./json.js");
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
