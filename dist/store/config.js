"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.findConfig = findConfig;
exports.inheritedConfigNotice = inheritedConfigNotice;
exports.readConfig = readConfig;
exports.untrustedNotice = untrustedNotice;
exports.storeChecks = storeChecks;
exports.load = load;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const yaml_1 = require("yaml");
const errors_js_1 = require("../base/errors.js");
const files_js_1 = require("../base/files.js");
const locate_js_1 = require("../base/locate.js");
const spelling_js_1 = require("../base/spelling.js");
const options_js_1 = require("../loop/options.js");
const values_js_1 = require("../loop/values.js");
const trust_js_1 = require("./trust.js");
const yaml_commands_js_1 = require("./yaml-commands.js");
const fileIn = (folder) => (0, node_path_1.join)(folder, '.claude', 'ralph.yaml');
function findConfig(folder) {
    if ((0, node_fs_1.existsSync)(fileIn(folder)))
        return fileIn(folder);
    const misnamed = fileIn(folder).replace(/yaml$/, 'yml');
    if ((0, node_fs_1.existsSync)(misnamed))
        throw new errors_js_1.Refusal(`Ralph does not read ${misnamed}. Rename it to ralph.yaml.`);
    return folder === (0, locate_js_1.treeOf)(folder) ? undefined : findConfig((0, node_path_1.dirname)(folder));
}
function inheritedConfigNotice(folder) {
    const file = findConfig(folder);
    if (!file || file === fileIn(folder))
        return undefined;
    return `The checks and globs of ${file} apply in ${folder}, where the loop starts. Give that folder a config of its own, or start higher up.`;
}
function readConfig(file) {
    return file ? (0, trust_js_1.trustedPart)(file, load(file).settings).config : {};
}
function untrustedNotice(file) {
    const keys = file ? (0, trust_js_1.trustedPart)(file, load(file).settings).untrusted : [];
    if (keys.length === 0)
        return [];
    return [
        `Not obeyed until you trust them: ${keys.join(', ')} in ${file}. Read them, and then: ralph configure --trust`,
    ];
}
function storeChecks(folder, commands) {
    writeChecks(fileIn(folder), commands);
    (0, trust_js_1.trustChecks)(fileIn(folder), commands);
    return fileIn(folder);
}
const KEYS = (0, options_js_1.settingsFrom)('both', 'config');
const CHECK_KEYS = ['run', 'retries', 'final', 'sandbox'];
function writeChecks(file, commands) {
    const document = (0, node_fs_1.existsSync)(file) ? load(file).document : (0, yaml_1.parseDocument)('');
    const current = document.get('verify', true);
    const list = (0, yaml_1.isSeq)(current) ? current : Object.assign(new yaml_1.YAMLSeq(), { commentBefore: current?.comment });
    const items = list.items;
    const itemFor = (run) => items.find((item) => values_js_1.check.read(item.toJSON())?.run === run) ?? document.createNode(run);
    list.items = commands.map(itemFor);
    const orphaned = items
        .filter((item) => !list.items.includes(item))
        .flatMap((item) => [item.commentBefore, item.comment]);
    list.commentBefore = [list.commentBefore, ...orphaned].filter(Boolean).join('\n') || null;
    document.set('verify', list);
    (0, files_js_1.writeAtomically)(file, document.toString({ lineWidth: 0 }));
}
class Fault extends Error {
    offset;
    constructor(offset, message) {
        super(message);
        this.offset = offset;
    }
}
function load(file) {
    const lineCounter = new yaml_1.LineCounter();
    const text = (0, files_js_1.readUsersFile)(file, 'The config', 1).replace(/\r\n?/g, '\n');
    const document = (0, yaml_1.parseDocument)(text, { lineCounter, prettyErrors: false });
    try {
        return { document, settings: settingsOf(document, text) };
    }
    catch (error) {
        if (!(error instanceof Fault))
            throw error;
        throw new errors_js_1.Refusal(`${file}, line ${lineCounter.linePos(error.offset ?? 0).line}: ${error.message}`);
    }
}
function settingsOf(document, text) {
    const [error] = document.errors;
    if (error)
        throw new Fault(error.pos[0], `${error.message}. Mend the YAML there.`);
    const { contents } = document;
    if (contents?.toJSON() == null)
        return {};
    if (!(0, yaml_1.isMap)(contents))
        throw new Fault(0, 'expected `key: value` lines, such as `verify: npm test`.');
    const settings = {};
    for (const { key: name, value } of contents.items) {
        const key = keyOf(name);
        if (key in settings)
            throw new Fault(name.range?.[0], `${name} is set twice. Keep one.`);
        const misreading = (0, yaml_commands_js_1.misreadingIn)(key, value, text);
        if (misreading)
            throw new Fault(misreading.offset, misreading.message);
        if (key === 'verify')
            refuseUnknownCheckKeys(value);
        try {
            const plain = value?.toJS(document) ?? null;
            if (plain !== null)
                settings[key] = (0, options_js_1.readValue)(key, plain, String(name));
        }
        catch (problem) {
            if (problem instanceof ReferenceError)
                throw new Fault(value?.range?.[0], 'put quotes around a value that starts with *.');
            throw new Fault(name.range?.[0], (0, errors_js_1.messageOf)(problem));
        }
    }
    return settings;
}
function keyOf(name) {
    const key = (0, options_js_1.settingsFrom)(undefined, 'both', 'config').find((each) => (0, options_js_1.flagOf)(each) === (0, options_js_1.flagOf)(String(name)));
    if (!key)
        throw unknownKey(name, KEYS);
    if (KEYS.includes(key))
        return key;
    throw new Fault(name.range?.[0], `${name} cannot be set in the config. Pass ${(0, options_js_1.flagOf)(key)} instead.`);
}
function refuseUnknownCheckKeys(value) {
    const checks = (0, yaml_1.isSeq)(value) ? value.items : [value];
    for (const check of checks) {
        const stray = (0, yaml_1.isMap)(check) && check.items.find(({ key }) => !CHECK_KEYS.includes(String(key)));
        if (stray)
            throw unknownKey(stray.key, CHECK_KEYS);
    }
}
function unknownKey(key, known) {
    const meant = (0, spelling_js_1.nearest)(String(key), known);
    const fix = meant ? `Did you mean ${meant}?` : `Use ${known.join(', ')}.`;
    return new Fault(key.range?.[0], `${key} is not a key. ${fix}`);
}
