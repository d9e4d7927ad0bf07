"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.needsByWave = needsByWave;
const json_js_1 = require("../json.js");
const labels_js_1 = require("./labels.js");
const BLOCK = /^```json\s*\n(\s*\{\s*"waves"[\s\S]*?)^```/m;
function needsByWave(source, tasks) {
    const block = BLOCK.exec(source)?.[1];
    if (!block)
        return [];
    const { waves } = (0, json_js_1.parseJson)(block);
    if (!Array.isArray(waves))
        return [];
    const ids = tasks.map(({ title }) => (0, labels_js_1.labelOf)(title)?.id ?? '');
    const holds = (id, member) => `${member}` === id || `${member}`.startsWith(`${id}.`);
    const first = ids.map((id) => waves.findIndex((wave) => [wave?.tasks].flat().some((member) => holds(id, member))));
    return first.map((wave, index) => {
        const isEarlier = (other, at) => (wave < 0 ? at < index : other >= 0 && other < wave);
        const previous = Math.max(...first.filter((other) => other < wave));
        const needed = ids.filter((_, at) => isEarlier(first[at], at) && (wave < 0 || first[at] === previous));
        return needed.map((name) => ({ name, ifUnknown: 'prose' }));
    });
}
