"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.presets = void 0;
exports.presets = {
    check: {},
    pr: { deliver: 'draft-pr', autofix: 'comment', review: true, merge: 'never' },
    delegate: { deliver: 'pr', autofix: 'comment', review: true, merge: 'auto' },
};
