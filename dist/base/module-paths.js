"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.skipLookupsOfOwnModules = skipLookupsOfOwnModules;
const node_module_1 = __importDefault(require("node:module"));
const node_path_1 = require("node:path");
const ROOT = (0, node_path_1.join)(__dirname, '../..');
function skipLookupsOfOwnModules() {
    const loader = node_module_1.default;
    const lookUp = loader._resolveFilename;
    loader._resolveFilename = function (request, parent, ...rest) {
        const isExact = /^\.\.?\/.*\.c?js$/.test(request) && parent?.path?.startsWith(ROOT + node_path_1.sep);
        return isExact ? (0, node_path_1.join)(parent?.path ?? '', request) : lookUp.call(this, request, parent, ...rest);
    };
}
