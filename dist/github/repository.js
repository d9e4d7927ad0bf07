"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.mayPush = void 0;
exports.readRepository = readRepository;
const api_js_1 = require("./api.js");
const gh_js_1 = require("./gh.js");
async function readRepository(target) {
    const { host } = (0, gh_js_1.partsOf)(target.repository);
    const { full_name, parent, ...settings } = await (0, api_js_1.get)(target, '');
    return {
        ...settings,
        name: full_name ? `${host}/${full_name}` : target.repository,
        parent: parent && `${host}/${parent.full_name}`,
    };
}
const mayPush = ({ permissions }) => permissions?.push !== false;
exports.mayPush = mayPush;
