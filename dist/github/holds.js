"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.asksToHold = asksToHold;
exports.holdersOf = holdersOf;
const api_js_1 = require("./api.js");
const authors_js_1 = require("./authors.js");
const NOT_MERGE = /(?:not|n['’]t|dont|never)[ _-]+(?:ready )?(?:to |for )?(?:be )?(?:auto-?)?merg(?:e|ed|ing)(?![a-z])/i;
const SHORT_FORMS = /\bDNM\b|^\/hold\s*$/im;
function asksToHold(text) {
    const plain = text.replace(/[*`]/g, '');
    return NOT_MERGE.test(plain) || SHORT_FORMS.test(plain);
}
async function holdersOf(target, number) {
    const lists = await Promise.all([
        (0, api_js_1.getAll)(target, `/issues/${number}/comments`),
        (0, api_js_1.getAll)(target, `/pulls/${number}/reviews`),
    ]);
    const roleOf = (0, authors_js_1.roleFinder)(target);
    const holders = [];
    for (const remark of lists.flat().filter(({ body }) => asksToHold(body ?? ''))) {
        const role = await roleOf((0, authors_js_1.authorOf)(remark));
        holders.push({ login: remark.user?.login ?? 'ghost', role, at: remark.updated_at ?? remark.submitted_at });
    }
    return holders;
}
