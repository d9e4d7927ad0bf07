"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.gateState = gateState;
exports.gateFile = gateFile;
const node_path_1 = require("node:path");
const errors_js_1 = require("../base/errors.js");
const private_folder_js_1 = require("../base/private-folder.js");
const checked_json_js_1 = require("./checked-json.js");
function gateState(name, schema, blank) {
    const checked = new WeakMap();
    function of(loop) {
        const stored = loop.gates[name];
        if (stored === undefined)
            return blank;
        try {
            const state = checked.get(stored) ?? (0, checked_json_js_1.check)(stored, schema);
            checked.set(stored, state);
            return state;
        }
        catch (error) {
            throw new errors_js_1.Refusal(`The ${name} state of loop ${loop.id} is damaged (${(0, errors_js_1.messageOf)(error)}). Cancel it with --purge.`);
        }
    }
    return {
        of,
        set: (loop, values) => ({ gates: { [name]: { ...of(loop), ...values } } }),
    };
}
function gateFile(name, schema, { perWorker = false } = {}) {
    const folderOf = (place) => (perWorker ? (0, private_folder_js_1.workerFolderOf)(place) : (0, private_folder_js_1.privateFolderOf)(place).dir);
    const fileOf = (place) => (0, node_path_1.join)(folderOf(place), `${name}.json`);
    const find = (place) => (0, checked_json_js_1.readChecked)(fileOf(place), schema);
    return {
        find,
        read(place) {
            const value = find(place);
            if (value !== undefined)
                return value;
            throw new Error(`${fileOf(place)} is missing. Resume with --${name} to start from the files as they are`);
        },
        write: (place, value) => (0, checked_json_js_1.writeChecked)(fileOf(place), value),
    };
}
