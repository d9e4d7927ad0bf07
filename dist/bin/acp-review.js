"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
const consumers_1 = require("node:stream/consumers");
const process_js_1 = require("../base/process.js");
const review_js_1 = require("../hosts/acp/review.js");
(0, process_js_1.catchingShutdown)(async (signal) => {
    const request = (await (0, consumers_1.json)(process.stdin));
    console.log(JSON.stringify(await (0, review_js_1.review)(request, signal)));
});
