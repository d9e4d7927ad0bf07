"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.readPrd = readPrd;
const errors_js_1 = require("../base/errors.js");
const text_js_1 = require("../base/text.js");
const values_js_1 = require("../loop/values.js");
const RANKS = ['critical', 'high', 'medium', 'low'];
function readPrd(text) {
    const { userStories } = parse(text) ?? {};
    if (!Array.isArray(userStories))
        throw new errors_js_1.Refusal('it has no userStories list. Add one, or use a Markdown checklist.');
    const stories = userStories.map(readStory).sort((a, b) => a.priority - b.priority);
    const byId = new Map(stories.map((story) => [story.id, story]));
    const twice = stories.find((story) => byId.get(story.id) !== story);
    if (twice)
        throw new errors_js_1.Refusal(`the id ${twice.id} is used twice. Give each story its own.`);
    checkDependencies(byId);
    const tasks = stories.map(({ id, title, criteria, done, needs }) => {
        const text = `${id}: ${title}`;
        return { title: text, items: [{ text, done }], criteria, waits: needs.some((need) => !byId.get(need)?.done) };
    });
    return {
        tasks,
        promises: [],
        source: text,
        howToTick: 'set "passes": true only when a story meets all its criteria',
    };
}
function parse(text) {
    try {
        return JSON.parse(text);
    }
    catch (error) {
        const position = /position (\d+)/.exec((0, errors_js_1.messageOf)(error))?.[1];
        const where = position ? `line ${text.slice(0, Number(position)).split('\n').length}: ` : '';
        throw new errors_js_1.Refusal(`${where}it is not valid JSON (${(0, errors_js_1.messageOf)(error)}). Mend it there.`);
    }
}
function readStory(entry, index) {
    const texts = (value) => [value ?? []].flat().map((each) => (typeof each === 'object' ? wordsIn({ ...each }) : String(each).trim()));
    const [[id], [title], [rank = '']] = [texts(entry?.id), texts(entry?.title), texts(entry?.priority)];
    if (!id || !title)
        throw new errors_js_1.Refusal(`story ${index + 1} needs an id and a title.`);
    const done = values_js_1.toggle.read(entry?.passes ?? false);
    if (done === undefined)
        throw new errors_js_1.Refusal(`passes of ${id} must be true or false, but is ${JSON.stringify(entry?.passes)}.`);
    const priority = rank === ''
        ? Number.MAX_VALUE
        : RANKS.includes(rank.toLowerCase())
            ? RANKS.indexOf(rank.toLowerCase())
            : Number(rank.replace(/^p/i, ''));
    if (Number.isNaN(priority))
        throw new errors_js_1.Refusal(`priority of ${id} must be a number, lowest first, but is "${rank}".`);
    return {
        id,
        title,
        priority,
        done,
        criteria: texts(entry?.acceptanceCriteria),
        needs: texts(entry?.dependsOn).filter(Boolean),
    };
}
function wordsIn(fields) {
    const text = ['text', 'description', 'criterion', 'title'].map((key) => fields[key]).find(Boolean);
    return String(text ??
        Object.values(fields)
            .filter((value) => typeof value === 'string')
            .join(': '));
}
function checkDependencies(stories) {
    const open = new Map([...stories].map(([id, { needs }]) => [id, new Set(needs)]));
    const dependants = new Map([...stories.keys()].map((id) => [id, []]));
    for (const [id, needs] of open) {
        for (const need of needs) {
            if (!dependants.get(need)?.push(id))
                throw new errors_js_1.Refusal(`${id} depends on ${need}, which is not in the plan. Correct the id.`);
        }
    }
    const free = [...open].filter(([, needs]) => needs.size === 0).map(([id]) => id);
    for (const id of free) {
        open.delete(id);
        for (const next of dependants.get(id) ?? [])
            if (open.get(next)?.delete(id) && open.get(next)?.size === 0)
                free.push(next);
    }
    if (open.size > 0)
        throw new errors_js_1.Refusal(`dependsOn forms a cycle among ${(0, text_js_1.firstFew)([...open.keys()], 10).join(', ')}. Break it.`);
}
