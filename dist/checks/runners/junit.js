"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.junitReader = junitReader;
const report_js_1 = require("../report.js");
const node_js_1 = require("./node.js");
const TAG = /<(\/?)(testsuites?|testcase|failure|error|skipped)(?=[\s/>])((?:"[^"<]*"|'[^'<]*'|[^<>"'])*)>/g;
const ENTITIES = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" };
function junitReader(folder) {
    const report = (0, report_js_1.emptyReport)();
    let seen = false;
    let open;
    function close() {
        if (!open)
            return;
        const { name, isFile, outcome } = open;
        if (!isFile)
            report[outcome]++;
        if (outcome === 'failed')
            (0, report_js_1.addName)(report.failures, name);
        if (outcome === 'passed')
            (0, report_js_1.addName)(isFile ? report.uncounted : report.passes, name);
        open = undefined;
    }
    return {
        read(line) {
            if (!line.includes('<'))
                return;
            for (const [, closing, tag = '', attributes = ''] of line.matchAll(TAG)) {
                if (tag.startsWith('testsuite'))
                    seen = true;
                else if (tag === 'testcase') {
                    close();
                    if (!closing)
                        open = caseOf(attributes, folder);
                    if (attributes.endsWith('/'))
                        close();
                }
                else if (open)
                    open.outcome = tag === 'skipped' ? 'skipped' : 'failed';
            }
        },
        end: () => (seen ? report : undefined),
    };
}
function caseOf(attributes, folder) {
    const attribute = (key) => {
        const value = new RegExp(`\\s${key}=(["'])(.*?)\\1`).exec(attributes)?.[2] ?? '';
        return value.slice(0, 300).replace(/&(\w+);/g, (entity, name) => ENTITIES[name] ?? entity);
    };
    const [owner, name] = [attribute('classname'), attribute('name')];
    const isOwned = owner !== '' && owner !== 'test';
    return {
        name: isOwned ? `${owner} > ${name}` : name,
        isFile: !isOwned && (0, node_js_1.isFileName)(name, folder),
        outcome: 'passed',
    };
}
