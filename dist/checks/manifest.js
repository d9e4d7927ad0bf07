"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.parseManifest = parseManifest;
function parseManifest(text) {
    try {
        return { ...JSON.parse(text.replace(/^\ufeff/, '')) };
    }
    catch {
        return undefined;
    }
}
