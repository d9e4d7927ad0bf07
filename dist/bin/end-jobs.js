"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
const leftovers_js_1 = require("../base/leftovers.js");
const traces = JSON.parse(process.argv[2] ?? '[]');
for (const trace of traces)
    (0, leftovers_js_1.endJob)(trace);
