"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.megabytes = void 0;
exports.fileNotices = fileNotices;
exports.takeFileNotices = takeFileNotices;
const text_js_1 = require("../base/text.js");
const notices_js_1 = require("../git/notices.js");
const run_js_1 = require("../git/run.js");
const WHY = {
    large: 'being over 10 MB',
    unreadable: 'being unreadable',
    special: 'not being a regular file',
    repository: 'being a git repository of its own',
};
function fileNotices({ leftOut, diskUse }) {
    const notices = [];
    for (const [omission, why] of Object.entries(WHY)) {
        const names = leftOut.filter(([, each]) => each === omission).map(([path]) => (0, run_js_1.readable)(path));
        if (names.length > 0)
            notices.push(`Left out of checkpoints, ${why}: ${(0, text_js_1.firstFew)(names, 20).join(', ')}`);
    }
    if (diskUse) {
        notices.push(`This loop's checkpoints take ${(0, exports.megabytes)(diskUse)}, and each new version of a large file adds to that. ` +
            'Have git ignore such files if you can. Once the loop has ended, ralph prune 0 drops its checkpoints.');
    }
    return notices;
}
async function takeFileNotices(place) {
    const unreported = await (0, notices_js_1.unreportedOf)(place);
    (0, notices_js_1.markReported)(place, unreported);
    return fileNotices(unreported);
}
const megabytes = (bytes) => bytes < 2 ** 20 ? 'under 1 MB' : `${Math.round(bytes / 2 ** 20)} MB`;
exports.megabytes = megabytes;
