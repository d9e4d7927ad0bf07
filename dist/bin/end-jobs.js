"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
const node_fs_1 = require("node:fs");
const job_js_1 = require("../base/job.js");
const [marks = [], ...traces] = JSON.parse(process.argv[2] ?? '[]');
for (const trace of traces)
    (0, job_js_1.endJob)(trace);
for (const mark of marks.filter(node_fs_1.existsSync))
    (0, node_fs_1.utimesSync)(mark, new Date(), new Date());
