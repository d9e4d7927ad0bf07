"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.hasTestSection = void 0;
exports.withOriginalSection = withOriginalSection;
exports.withInlineTestsOf = withInlineTestsOf;
const node_path_1 = require("node:path");
const manifest_js_1 = require("../../checks/manifest.js");
const INI = /^\[(?:tool[.:])?(?:pytest|coverage|tox)\b.*(?:\n(?!\[).*)*\n?/gm;
const RUST = /^#\[cfg\(test\)\]\s*(?:pub )?mod \w+ \{(?:.*\}$|[\s\S]*?^\})/gm;
const VITE = /^( +)test: \{(?:.*\},?$|[\s\S]*?^\1\},?)/gm;
const MANIFEST_KEYS = ['jest', 'vitest', 'mocha', 'ava', 'tap', 'nyc', 'c8'];
const hasTestSection = (path) => /^(?:package\.json|pyproject\.toml|setup\.cfg|vite\.config\.\w+|.*\.rs)$/.test(node_path_1.posix.basename(path));
exports.hasTestSection = hasTestSection;
function withOriginalSection(path, { before, now }, isRun) {
    if (path.endsWith('.json'))
        return withOriginalManifest(before, now, isRun);
    const isIni = /\.(?:toml|cfg)$/.test(path);
    const inCode = path.endsWith('.rs') ? RUST : VITE;
    const pattern = isIni ? INI : inCode;
    const [old, current] = [before, now].map((text) => text.match(pattern)?.join('\n').trimEnd() ?? '');
    if (old === current)
        return undefined;
    if (isIni)
        return `${now.replace(pattern, '')}\n${old}\n`;
    if (!current || (!old && pattern === RUST))
        return undefined;
    const replacements = [old];
    return now.replace(pattern, () => replacements.pop() ?? '');
}
function withOriginalManifest(before, now, isRun) {
    const [old, current] = [(0, manifest_js_1.parseManifest)(before), (0, manifest_js_1.parseManifest)(now)];
    if (!old || !current)
        return undefined;
    const original = { ...current, scripts: { ...current.scripts } };
    const unchanged = JSON.stringify(original);
    for (const key of MANIFEST_KEYS)
        Object.assign(original, { [key]: old[key] });
    for (const name of Object.keys({ ...old.scripts, ...current.scripts }).filter(isRun)) {
        const existed = [name, name.replace(/^(?:pre|post)/, '')].some((each) => isScript(old.scripts?.[each]));
        if (existed)
            original.scripts[name] = old.scripts?.[name];
    }
    return JSON.stringify(original) === unchanged ? undefined : `${JSON.stringify(original, null, 2)}\n`;
}
const isScript = (text) => typeof text === 'string' && !text.includes('no test specified');
function withInlineTestsOf(current, old) {
    const [before, now] = [old, current].map((text) => text.match(RUST)?.join('\n') ?? '');
    return now && now !== before ? `${old.replace(RUST, '')}\n${now}\n` : undefined;
}
