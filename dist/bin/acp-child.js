"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
const consumers_1 = require("node:stream/consumers");
const process_js_1 = require("../base/process.js");
const doctor_js_1 = require("../hosts/acp/doctor.js");
const review_js_1 = require("../hosts/acp/review.js");
(0, process_js_1.catchingShutdown)(async (signal) => {
    const { prompt, ...request } = (await (0, consumers_1.json)(process.stdin));
    const result = prompt ? await (0, review_js_1.review)({ ...request, prompt }, signal) : { answer: await (0, doctor_js_1.examine)(request, signal) };
    console.log(JSON.stringify(result));
});
