"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.commands = void 0;
const answer_js_1 = require("./answer.js");
const configure_js_1 = require("./configure.js");
const control_js_1 = require("./control.js");
const diff_js_1 = require("./diff.js");
const doctor_js_1 = require("./doctor.js");
const land_js_1 = require("./land.js");
const log_js_1 = require("./log.js");
const plan_js_1 = require("./plan.js");
const prune_js_1 = require("./prune.js");
const report_js_1 = require("./report.js");
const rewind_js_1 = require("./rewind.js");
const show_js_1 = require("./show.js");
const skip_js_1 = require("./skip.js");
const start_js_1 = require("./start.js");
const steer_js_1 = require("./steer.js");
const watch_js_1 = require("./watch.js");
exports.commands = [
    ...start_js_1.commands,
    plan_js_1.command,
    ...show_js_1.commands,
    control_js_1.pause,
    control_js_1.cancel,
    steer_js_1.command,
    skip_js_1.command,
    ...answer_js_1.commands,
    control_js_1.finish,
    control_js_1.archive,
    configure_js_1.command,
    log_js_1.command,
    diff_js_1.command,
    rewind_js_1.command,
    land_js_1.command,
    prune_js_1.command,
    report_js_1.command,
    watch_js_1.command,
    doctor_js_1.command,
];
