"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.adoptForeign = adoptForeign;
const node_fs_1 = require("node:fs");
const locate_js_1 = require("../base/locate.js");
const catalogue_js_1 = require("../store/catalogue.js");
const state_js_1 = require("../store/state.js");
const state_format_js_1 = require("../store/state-format.js");
const start_js_1 = require("./start.js");
async function adoptForeign({ loop, file, document }) {
    if (!document || !(0, state_format_js_1.isForeign)(document))
        return loop;
    const id = await (0, catalogue_js_1.newId)();
    const adopted = await (0, start_js_1.withBase)({ ...loop, id, started_at: loop.started_at || new Date().toISOString() }, []);
    (0, state_js_1.writeLoop)(adopted, { document });
    (0, node_fs_1.renameSync)(file, (0, locate_js_1.recordsOf)(adopted, 'original.md'));
    return adopted;
}
