"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.migrations = void 0;
exports.migrations = {
    version1: () => require('./version-1.js'),
    version2: () => require('./version-2.js'),
};
