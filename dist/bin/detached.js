"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
const detached_js_1 = require("../cli/detached.js");
const [role, id = '', folder = '', session = ''] = process.argv.slice(2);
const work = role === 'watch' ? detached_js_1.watchRunner : detached_js_1.runDetached;
work({ id, folder }, session).then((code) => {
    process.exitCode = code;
});
