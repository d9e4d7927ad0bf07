"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.commands = void 0;
exports.status = status;
exports.list = list;
exports.stopped = stopped;
const history_js_1 = require("../actions/history.js");
const ownership_js_1 = require("../actions/ownership.js");
const select_js_1 = require("../actions/select.js");
const list_js_1 = require("../hosts/list.js");
const caller_js_1 = require("../loop/caller.js");
const loop_js_1 = require("../loop/loop.js");
const catalogue_js_1 = require("../store/catalogue.js");
const list_js_2 = require("../ui/list.js");
const summary_js_1 = require("../ui/summary.js");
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
    const [loop, changed] = [aboutToGoOn(request, found), !found.owner.yielded && (await (0, history_js_1.changedSinceJudged)(found))];
    return { text: (0, summary_js_1.statusOf)(loop, caller.syntax, changed) + finishing(caller, loop), json: (0, list_js_2.jsonOf)(loop) };
}
function list(request) {
    const { caller, given } = request;
    const { loops: stored, damaged } = (0, catalogue_js_1.listLoops)(caller.folder, given);
    const loops = stored.map(({ loop }) => aboutToGoOn(request, loop));
    const empty = given.all
        ? 'There is no Ralph loop here.'
        : 'No loop is running or paused here; --all adds the ended ones.';
    const text = [
        ...(loops.length > 0 ? [(0, list_js_2.listing)(loops, caller.folder)] : []),
        ...damaged.map(({ problem }) => problem),
    ].join('\n');
    return {
        text: text || noLoops(request, empty),
        json: loops.map(list_js_2.jsonOf),
        warnings: given.json ? damaged.map(({ problem }) => problem) : [],
    };
}
async function statusLine({ caller }) {
    const { folder = caller.folder, session = '' } = await (0, list_js_1.statusLineInput)();
    const { loops, damaged } = (0, catalogue_js_1.listLoops)(folder);
    const all = loops.map(({ loop }) => loop);
    const loop = all.find((each) => (0, loop_js_1.belongsTo)(each, session)) ?? all.find(({ status }) => status === 'running') ?? all[0];
    return { text: loop ? (0, list_js_2.oneLiner)(loop, all.length - 1) : damaged.length > 0 ? 'Ralph: damaged state file' : '' };
}
function stopped({ caller, given }, loop) {
    return {
        text: given.purge
            ? `Loop ${(0, loop_js_1.titleOf)(loop)} has ended, and its records and checkpoints are deleted.`
            : (0, summary_js_1.summary)(loop, caller.syntax) + finishing(caller, loop),
    };
}
function finishing({ session }, loop) {
    const known = (0, loop_js_1.belongsTo)(loop, session) || ((0, loop_js_1.hasRunner)(loop) && loop.status === 'cancelled');
    return !known && (0, ownership_js_1.isFinishing)(loop) ? '\nThe agent is still finishing its iteration.' : '';
}
const aboutToGoOn = ({ caller }, loop) => loop.owner.yielded && caller.actor === 'person' && (0, loop_js_1.belongsTo)(loop, caller.session)
    ? { ...loop, status: 'running', reason: null, detail: '' }
    : loop;
const noLoops = ({ caller }, fact) => `${fact} Start one with ${(0, caller_js_1.spell)(caller.syntax, 'run')} "TASK".`;
