"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.tapReader = tapReader;
const report_js_1 = require("../report.js");
const node_js_1 = require("./node.js");
function tapReader(folder) {
    const report = (0, report_js_1.emptyReport)();
    let [seen, lastDepth] = [false, 0];
    let pending;
    function count({ ok, name, skipped, isGroup, isFile }) {
        if (isGroup)
            return;
        if (skipped)
            report.skipped++;
        else if (isFile)
            (0, report_js_1.addName)(ok ? report.uncounted : report.failures, name);
        else {
            report[ok ? 'passed' : 'failed']++;
            (0, report_js_1.addName)(ok ? report.passes : report.failures, name);
        }
    }
    return {
        read(line) {
            seen ||= /^(?:TAP version \d+|1\.\.\d+(?: #.*)?)$/.test(line);
            if (pending && /^ +type: 'suite'$/.test(line))
                pending.isGroup = true;
            const [, indent, not, text = ''] = /^( *)(not )?ok(?: \d+(?: -)?| -)(?: (.*))?$/.exec(line) ?? [];
            if (indent === undefined)
                return;
            if (pending)
                count(pending);
            const name = text.replace(/(?:^| )# (?:skip|todo|time=).*/i, '').replace(/\\([#\\])/g, '$1');
            const skipped = /(?:^| )# (?:skip|todo)/i.test(text);
            const isFile = !indent && (0, node_js_1.isFileName)(name, folder);
            pending = { ok: !not, name, skipped, isGroup: lastDepth > indent.length, isFile };
            lastDepth = indent.length;
        },
        end() {
            if (pending)
                count(pending);
            return seen ? report : undefined;
        },
    };
}
