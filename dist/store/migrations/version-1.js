"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.hasOldCopy = void 0;
exports.fromVersion1 = fromVersion1;
exports.requiredItems = requiredItems;
exports.withoutOldProgress = withoutOldProgress;
exports.readOldCopy = readOldCopy;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const locate_js_1 = require("../../base/locate.js");
const private_folder_js_1 = require("../../base/private-folder.js");
const edits_js_1 = require("../../loop/edits.js");
const evidence_js_1 = require("../../loop/evidence.js");
const loop_js_1 = require("../../loop/loop.js");
const options_js_1 = require("../../loop/options.js");
const parts_js_1 = require("../../loop/parts.js");
const plan_js_1 = require("../../loop/plan.js");
const checked_json_js_1 = require("../checked-json.js");
const front_matter_js_1 = require("../front-matter.js");
const journal_js_1 = require("../journal.js");
const state_file_js_1 = require("../state-file.js");
const version_2_js_1 = require("./version-2.js");
function movedKeys() {
    const { phase, detail, archived } = parts_js_1.Progress.shape;
    const { cursor, handed_at, yielded, wake_at } = parts_js_1.Owner.shape;
    const { notices: _, ...messages } = parts_js_1.Messages.shape;
    return {
        top: { phase, detail, archived },
        owner: { cursor, handed_at, yielded, wake_at },
        usage: parts_js_1.Usage.shape,
        work: parts_js_1.Work.shape,
        messages,
    };
}
const GATE_KEYS = ['findings', 'findings_sent', 'timeouts', 'reviewed', 'approved', 'delivery', 'approval'];
function fromVersion1(loop, document, journal) {
    const read = (shape) => {
        const present = Object.entries(shape).filter(([key]) => key in document.fields);
        const checked = (key, schema) => (0, state_file_js_1.readField)(document, key, undefined, (value) => schema.safeParse(value).data);
        return Object.fromEntries(present.map(([key, schema]) => [key, checked(key, schema)]));
    };
    const { top, owner, usage, work, messages } = movedKeys();
    const changes = {
        ...read(top),
        predates_sandbox: true,
        owner: { ...read(owner), ...oldOwner(loop, document) },
        usage: read(usage),
        work: read(work),
        messages: read(messages),
        questions: (0, version_2_js_1.questionsOf)(document.fields.approval, null),
        gates: oldGates(document.fields),
    };
    const opened = withFiles((0, loop_js_1.update)(loop, changes), journal);
    const stopper = opened.detail.startsWith('The agent') ? 'agent' : 'person';
    if (opened.status === 'completed')
        opened.gates = { ...opened.gates, guard: (0, version_2_js_1.withOldVerdict)(opened.gates.guard) };
    return withSeal({ ...opened, stopped_by: opened.reason === 'user' ? stopper : null });
}
function withFiles(loop, journal) {
    const base = loop.work.base ?? journal.find((entry) => entry.type === 'start')?.loop.base ?? null;
    if (!base || !loop.settings.plan)
        return (0, loop_js_1.update)(loop, { work: { base } });
    const passed = (0, journal_js_1.iterationsOf)(journal).findLast(({ evidence }) => evidence.length > 0 && evidence.every(evidence_js_1.isPass));
    const { tree, content, head } = passed?.snapshot ?? base;
    return (0, loop_js_1.update)(loop, { work: { base, good: { tree, content, head, branch: '' } } });
}
function requiredItems(open, counted, source) {
    const optional = (0, plan_js_1.unpaired)(open, counted).gone.filter((text) => source.includes(text));
    return (0, plan_js_1.unpaired)(open, optional).gone;
}
function oldOwner(loop, document) {
    const schema = (z) => parts_js_1.Owner.pick({ process: true, turn: true, judge: true, job: true }).extend({ headless: z.boolean() }).nullable();
    const old = (0, state_file_js_1.readField)(document, 'owner', null, (value) => (0, checked_json_js_1.check)(value, schema));
    if (!old)
        return {};
    const { headless, ...owner } = old;
    return { ...owner, kind: headless ? 'runner' : 'conversation', agent_edits_state: loop.settings.host === 'codex' };
}
function oldGates({ findings, findings_sent, timeouts, reviewed, approved, delivery }) {
    return {
        guard: findings || findings_sent ? (0, version_2_js_1.newGuardState)({ findings: findings ?? [], sent: findings_sent ?? [] }) : undefined,
        verify: timeouts ? { timeouts } : undefined,
        review: reviewed ? { passed: reviewed } : undefined,
        approval: approved ? { approved } : undefined,
        delivery: delivery ?? undefined,
    };
}
function withSeal(loop) {
    const file = (0, node_path_1.join)((0, private_folder_js_1.privateFolderOf)(loop).dir, 'seal.json');
    const sealed = (0, options_js_1.settingsIn)((0, checked_json_js_1.readChecked)(file, (z) => z.looseObject({})) ?? {});
    if (sealed.accept?.every((criterion) => loop.settings.accept.includes(criterion)))
        delete sealed.accept;
    return (0, edits_js_1.applyEdits)((0, loop_js_1.update)(loop, { settings: sealed }), (0, edits_js_1.stateOf)(loop));
}
function withoutOldProgress(document) {
    const moved = [...Object.values(movedKeys()).flatMap(Object.keys), ...GATE_KEYS, 'owner'];
    const isMoved = (entry) => moved.includes(entry.slice(0, entry.indexOf(':')));
    return {
        ...document,
        head: (0, front_matter_js_1.headEntries)(document.head)
            .filter((entry) => !isMoved(entry))
            .join(''),
        fields: Object.fromEntries(Object.entries(document.fields).filter(([key]) => !moved.includes(key))),
    };
}
const copyName = ({ top }, folder) => `spare-${encodeURIComponent((0, node_path_1.relative)(top, folder)).slice(-200)}.md`;
const hasOldCopy = (place) => (0, node_fs_1.existsSync)(copyFile(place));
exports.hasOldCopy = hasOldCopy;
function readOldCopy(place) {
    const text = (0, locate_js_1.textOf)(copyFile(place));
    return text ? (0, front_matter_js_1.parseDocument)(text) : undefined;
}
function copyFile(place) {
    const { dir, repository } = (0, private_folder_js_1.privateFolderOf)(place);
    return repository ? (0, node_path_1.join)(dir, copyName(repository, place.folder)) : '';
}
