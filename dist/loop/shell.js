"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.retyped = exports.looksLikeCommand = exports.isLauncher = void 0;
const isLauncher = (word) => /^(p?npm|npx|yarn|bunx?|deno|node|make|just|cargo|go|python3?|uv|poetry|mvn|gradle|dotnet|bundle|(ba)?sh)$/.test(word);
exports.isLauncher = isLauncher;
const looksLikeCommand = (word) => (0, exports.isLauncher)(word) || /^(pytest$|\.[/\\])/.test(word);
exports.looksLikeCommand = looksLikeCommand;
const retyped = (args) => args.map((arg) => (/^[\w@%+=:,./-]+$/.test(arg) ? arg : `'${arg.replaceAll("'", "'\\''")}'`));
exports.retyped = retyped;
