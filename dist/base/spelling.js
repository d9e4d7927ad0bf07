"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.nearest = nearest;
const fastest_levenshtein_1 = require("fastest-levenshtein");
const bare = (word) => word.toLowerCase().replace(/[^a-z]/g, '');
const sorted = (word) => [...word].sort().join('');
function nearest(word, names) {
    const typed = bare(word);
    const slips = (name) => {
        const edits = (0, fastest_levenshtein_1.distance)(typed, name);
        if (edits === 2 && sorted(typed) === sorted(name))
            return 1;
        return typed.length >= 7 && (name.startsWith(typed) || name.endsWith(typed)) ? Math.min(edits, 2) : edits;
    };
    return names
        .filter((name) => slips(bare(name)) <= (bare(name).length > 8 ? 2 : 1))
        .sort((a, b) => slips(bare(a)) - slips(bare(b)))[0];
}
