"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.isJudged = void 0;
exports.afterTry = afterTry;
const text_js_1 = require("../../base/text.js");
const tags_js_1 = require("../../loop/tags.js");
const state_js_1 = require("./state.js");
const MOST_DESCRIBED = 20;
function afterTry(loop, outcome, why, head = loop.work.good?.head) {
    const { iteration, work } = loop;
    const score = (0, state_js_1.scoreOf)(loop);
    const words = work.last?.iteration === iteration ? work.last.words : '';
    const what = outcome === 'idle' ? '' : (0, tags_js_1.lastWords)(words, 140);
    const tried = { iteration, outcome, value: (0, state_js_1.pendingOf)(loop)?.value, why: (0, text_js_1.oneLine)(why, 140), what, head };
    const all = [...score.tries.filter((each) => each.iteration !== iteration), tried];
    const described = all.filter((each) => each.what).slice(-MOST_DESCRIBED);
    const tries = all.map((each) => (described.includes(each) ? each : { ...each, why: '', what: '' }));
    return { tries, pending: undefined, misses: outcome === 'kept' ? 0 : score.misses + 1 };
}
const isJudged = (loop) => loop.iteration === 0 || (0, state_js_1.scoreOf)(loop).tries.at(-1)?.iteration === loop.iteration;
exports.isJudged = isJudged;
