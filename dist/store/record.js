"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.recordTime = void 0;
exports.readRecord = readRecord;
exports.writeRecord = writeRecord;
exports.settleInPrivateFolder = settleInPrivateFolder;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const errors_js_1 = require("../base/errors.js");
const files_js_1 = require("../base/files.js");
const private_folder_js_1 = require("../base/private-folder.js");
const loop_js_1 = require("../loop/loop.js");
const options_js_1 = require("../loop/options.js");
const checked_json_js_1 = require("./checked-json.js");
const list_js_1 = require("./migrations/list.js");
const state_file_js_1 = require("./state-file.js");
const NAME = 'loop.json';
function readRecord(dir) {
    const stored = (0, checked_json_js_1.readChecked)((0, node_path_1.join)(dir, NAME), schema);
    if (!stored)
        return undefined;
    if (stored.version > state_file_js_1.VERSION)
        throw new errors_js_1.Refusal(`${(0, node_path_1.join)(dir, NAME)} comes from a newer Ralph. Update the plugin.`);
    const loop = (0, loop_js_1.newLoop)({ ...upgraded(stored).loop, folder: (0, node_path_1.resolve)(dir, stored.folder) });
    return { loop, texts: stored.texts };
}
const recordTime = (place) => (0, node_fs_1.statSync)((0, node_path_1.join)((0, private_folder_js_1.privateFolderOf)(place).dir, NAME), { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
exports.recordTime = recordTime;
function writeRecord({ loop: { folder, removed_folder, ...loop }, texts }) {
    const place = { id: loop.id, folder };
    const { dir } = (0, private_folder_js_1.privateFolderOf)(place);
    const stored = { version: state_file_js_1.VERSION, folder: (0, node_path_1.relative)(dir, removed_folder ?? folder), loop, texts };
    (0, checked_json_js_1.writeChecked)((0, node_path_1.join)(dir, NAME), stored);
}
function settleInPrivateFolder(place) {
    const { dir } = (0, private_folder_js_1.privateFolderOf)(place);
    const record = readRecord(dir);
    (0, private_folder_js_1.createPrivateFolder)(place);
    if (!record || (0, private_folder_js_1.privateFolderOf)(place).dir === dir)
        return;
    writeRecord(record);
    (0, files_js_1.removeFile)((0, node_path_1.join)(dir, NAME));
}
const upgraded = (stored) => stored.version === 2
    ? { ...stored, version: state_file_js_1.VERSION, loop: list_js_1.migrations.version2().fromVersion2(stored.loop) }
    : stored;
function schema(z) {
    const { Progress } = require('../loop/parts.js');
    const { Parallel } = require('../loop/worker-parts.js');
    const loop = Progress.extend({
        parallel: Parallel.optional(),
        id: z.string(),
        prompt: z.string(),
        started_at: z.string(),
        iteration: z.number(),
        status: z.enum(['running', ...Object.keys(loop_js_1.REASONS)]),
        reason: z.enum(Object.values(loop_js_1.REASONS).flat()).nullable(),
        settings: z.record(z.string(), z.unknown()).transform(readSettings),
    });
    const file = z.object({ version: z.literal(state_file_js_1.VERSION), folder: z.string(), loop, texts: z.array(z.string()) });
    return z.preprocess((stored) => upgraded(stored), file);
}
function readSettings(values) {
    const given = options_js_1.settingKeys.filter((key) => key in values && values[key] !== options_js_1.defaults[key]);
    return { ...options_js_1.defaults, ...Object.fromEntries(given.map((key) => [key, (0, state_file_js_1.readSetting)(key, values[key])])) };
}
