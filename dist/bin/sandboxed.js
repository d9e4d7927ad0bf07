"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
const run_js_1 = require("../sandbox/run.js");
const [policy = '', ...words] = process.argv.slice(2);
(0, run_js_1.runConfined)(JSON.parse(policy), words).then((code) => process.exit(code));
