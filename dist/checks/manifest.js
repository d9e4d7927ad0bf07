"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.manifestIn = void 0;
exports.parseManifest = parseManifest;
const node_path_1 = require("node:path");
const locate_js_1 = require("../base/locate.js");
const manifestIn = (folder) => parseManifest((0, locate_js_1.textOf)((0, node_path_1.join)(folder, 'package.json')));
exports.manifestIn = manifestIn;
function parseManifest(text) {
    try {
        return { ...JSON.parse(text.replace(/^\ufeff/, '')) };
    }
    catch {
        return undefined;
    }
}
