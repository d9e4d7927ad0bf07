"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.retyped = exports.isOneCommand = exports.looksLikeCommand = exports.isLauncher = void 0;
const platform_js_1 = require("./platform.js");
const isLauncher = (word) => /^(p?npm|npx|yarn|bunx?|deno|node|make|cargo|go|python3?|uv|poetry|mvn|gradle|dotnet|bundle|(ba)?sh)$/.test(word);
exports.isLauncher = isLauncher;
const looksLikeCommand = (word) => (0, exports.isLauncher)(word) || /^(pytest$|\.[/\\])/.test(word);
exports.looksLikeCommand = looksLikeCommand;
const isOneCommand = (words) => words.every((word) => !/\s/.test(word)) &&
    (words.slice(0, -1).some(exports.isLauncher) ||
        words.slice(1).some((word) => /^(\.|check|test|run|lint|build|.*\/)$/.test(word)));
exports.isOneCommand = isOneCommand;
const retyped = (args) => args.map(platform_js_1.platform.quote);
exports.retyped = retyped;
