"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.adoptForeign = adoptForeign;
const node_fs_1 = require("node:fs");
const locate_js_1 = require("../base/locate.js");
const catalogue_js_1 = require("../store/catalogue.js");
const state_file_js_1 = require("../store/state-file.js");
const write_js_1 = require("../store/write.js");
const base_js_1 = require("./base.js");
async function adoptForeign({ loop, file }) {
    if (!file || !(0, state_file_js_1.isForeign)(file.document))
        return loop;
    const started_at = loop.started_at || new Date().toISOString();
    const { loop: adopted } = await (0, base_js_1.withBase)({ ...loop, id: await (0, catalogue_js_1.newId)(), started_at });
    (0, write_js_1.createLoop)(adopted, file.document);
    (0, node_fs_1.renameSync)(file.path, (0, locate_js_1.recordsOf)(adopted, 'original.md'));
    return adopted;
}
