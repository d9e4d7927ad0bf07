"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.learn = learn;
exports.rememberGuidance = rememberGuidance;
exports.rememberTry = rememberTry;
exports.byWorth = byWorth;
const text_js_1 = require("../base/text.js");
const loop_js_1 = require("./loop.js");
const tags_js_1 = require("./tags.js");
const LONGEST_FACT = 400;
const MOST_FACTS = 300;
const MOST_TRIES = 8;
const MOST_GUIDANCE = 50;
function learn(loop, message) {
    const tags = (0, tags_js_1.findTags)(message).filter(({ name, meant, text }) => name === 'learned' && meant && text);
    let { facts } = loop.memory;
    for (const tag of tags) {
        const text = (0, text_js_1.oneLine)(tag.text, LONGEST_FACT);
        const related = facts.filter((fact) => includes(text, fact.text) || includes(fact.text, text));
        const [fullest = text] = [text, ...related.map((fact) => fact.text)].sort((a, b) => b.length - a.length);
        const times = related.reduce((sum, fact) => sum + fact.times, 1);
        facts = [...facts.filter((fact) => !related.includes(fact)), { text: fullest, times, iteration: loop.iteration }];
    }
    if (facts.length <= MOST_FACTS)
        return (0, loop_js_1.update)(loop, { memory: { facts } });
    const kept = new Set(byWorth(facts, '').slice(0, MOST_FACTS));
    return (0, loop_js_1.update)(loop, { memory: { facts: facts.filter((fact) => kept.has(fact)) } });
}
function rememberGuidance(loop, text) {
    const guidance = [...loop.memory.guidance.filter((each) => each !== text), text];
    return (0, loop_js_1.update)(loop, { memory: { guidance: endsOf(guidance, MOST_GUIDANCE) } });
}
function rememberTry(loop, why) {
    const task = loop.tasks.current ?? '';
    const tried = {
        task,
        iteration: loop.iteration,
        what: (0, tags_js_1.lastWords)(loop.work.last?.words ?? '', 240),
        why: (0, text_js_1.oneLine)(why, 240),
    };
    const unfinished = loop.memory.tries.filter((each) => loop.tasks.records[each.task]?.status !== 'done');
    const own = unfinished.filter((each) => each.task === task && each.iteration !== loop.iteration);
    const others = unfinished.filter((each) => each.task !== task);
    return (0, loop_js_1.update)(loop, { memory: { tries: [...others, ...endsOf([...own, tried], MOST_TRIES)] } });
}
function byWorth(facts, topic) {
    const wanted = new Set(wordsOf(topic));
    const worth = new Map(facts.map((fact, index) => {
        const shared = new Set(wordsOf(fact.text).filter((word) => wanted.has(word))).size;
        const fromAnEnd = Math.min(index, facts.length - 1 - index);
        return [fact, Math.min(shared, 3) + Math.min(fact.times, 3) + 1 / (2 + fromAnEnd)];
    }));
    return facts.toSorted((a, b) => (worth.get(b) ?? 0) - (worth.get(a) ?? 0));
}
function endsOf(list, most) {
    const first = Math.floor(most / 3);
    return list.length <= most ? list : [...list.slice(0, first), ...list.slice(first - most)];
}
const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]{4,}/gu) ?? [];
function includes(text, part) {
    const plain = (each) => ` ${(0, text_js_1.collapse)(each.toLowerCase()).replace(/[.!]$/, '')} `;
    return plain(text).includes(plain(part));
}
