"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.commands = void 0;
exports.status = status;
exports.list = list;
exports.stopped = stopped;
exports.aboutToGoOn = aboutToGoOn;
const history_js_1 = require("../actions/history.js");
const ownership_js_1 = require("../actions/ownership.js");
const select_js_1 = require("../actions/select.js");
const status_line_js_1 = require("../hosts/claude/status-line.js");
const caller_js_1 = require("../loop/caller.js");
const loop_js_1 = require("../loop/loop.js");
const catalogue_js_1 = require("../store/catalogue.js");
const json_js_1 = require("../ui/json.js");
const list_js_1 = require("../ui/list.js");
const status_js_1 = require("../ui/status.js");
const summary_js_1 = require("../ui/summary.js");
const words_js_1 = require("../ui/words.js");
exports.commands = [
    {
        verb: 'status',
        slash: 'ralph-status',
        summary: 'Show a loop',
        loop: true,
        options: ['json'],
        handsBack: true,
        run: status,
    },
    {
        verb: 'list',
        slash: 'ralph-list',
        summary: 'List the loops of this repository',
        options: ['all', 'json'],
        handsBack: true,
        run: list,
    },
    { verb: 'statusline', summary: "Print one line for Claude Code's status line", options: [], run: statusLine },
];
async function status(request) {
    const { caller, wanted } = request;
    const found = (0, select_js_1.findLoop)(caller, wanted);
    if (!found)
        return { text: noLoops(request, 'There is no Ralph loop here.'), json: null };
    const loop = aboutToGoOn(caller, found);
    const changed = !found.owner.yielded && (await (0, history_js_1.changedSinceJudged)(found));
    const atBest = await (0, history_js_1.hasBestFiles)(loop);
    const text = (0, status_js_1.statusOf)(loop, caller.syntax, changed, atBest) + finishing(caller, loop);
    return { text, json: (0, json_js_1.jsonOf)(loop, changed, atBest) };
}
function list(request) {
    const { caller, given } = request;
    const { loops: stored, damaged } = (0, catalogue_js_1.listLoops)(caller.folder, given);
    const loops = stored.map(({ loop }) => aboutToGoOn(caller, loop));
    const problems = damaged.map(({ problem }) => problem);
    const empty = given.all
        ? 'There is no Ralph loop here.'
        : 'No loop is running or paused here; --all adds the ended ones.';
    return {
        text: (0, words_js_1.stack)((0, list_js_1.listRows)(loops, caller.folder), problems) || noLoops(request, empty),
        json: loops.map((loop) => (0, json_js_1.jsonOf)(loop)),
        warnings: given.json ? problems : [],
    };
}
async function statusLine({ caller }) {
    const { folder = caller.folder, session = '' } = await (0, status_line_js_1.readStatusInput)();
    const { loops, damaged } = (0, catalogue_js_1.listLoops)(folder);
    const all = loops.map(({ loop }) => loop);
    const loop = all.find((each) => (0, loop_js_1.belongsTo)(each, session)) ?? all.find(({ status }) => status === 'running') ?? all[0];
    if (loop)
        return { text: (0, list_js_1.oneLiner)(loop, all.length - 1) };
    return { text: damaged.length > 0 ? 'Ralph: damaged state file' : '' };
}
function stopped({ caller, given }, loop) {
    if (given.purge)
        return { text: `Loop ${(0, loop_js_1.titleOf)(loop)} has ended, and its records and checkpoints are deleted.` };
    return { text: (0, summary_js_1.summary)(loop, caller.syntax) + finishing(caller, loop) };
}
function finishing({ session }, loop) {
    const known = (0, loop_js_1.belongsTo)(loop, session) || ((0, loop_js_1.hasRunner)(loop) && loop.status === 'cancelled');
    return !known && (0, ownership_js_1.isFinishing)(loop) ? '\nThe agent is still finishing its iteration.' : '';
}
function aboutToGoOn(caller, loop) {
    const madeWay = loop.owner.yielded && caller.actor === 'person' && (0, loop_js_1.belongsTo)(loop, caller.session);
    return madeWay ? { ...loop, status: 'running', reason: null, detail: '' } : loop;
}
const noLoops = ({ caller }, fact) => `${fact} Start one with ${(0, caller_js_1.spell)(caller.syntax, 'run')} "TASK".`;
