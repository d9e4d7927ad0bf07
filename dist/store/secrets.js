"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.learnSecretsOf = learnSecretsOf;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const files_js_1 = require("../base/files.js");
const locate_js_1 = require("../base/locate.js");
const private_folder_js_1 = require("../base/private-folder.js");
const secrets_js_1 = require("../base/secrets.js");
const known = new Set();
function learnSecretsOf(loop, again = false) {
    const { verify, setup, minimize, maximize } = loop.settings;
    for (const command of [...verify.map(({ run }) => run), setup, minimize, maximize])
        (0, secrets_js_1.learnCommand)(command ?? '');
    if (known.has(loop.id) && !again)
        return;
    known.add(loop.id);
    const copies = (0, private_folder_js_1.ignoredCopiesOf)(loop);
    const kept = (0, node_fs_1.existsSync)(copies) ? (0, node_fs_1.readdirSync)(copies, { recursive: true, encoding: 'utf8' }) : [];
    const top = (0, locate_js_1.treeOf)(loop.folder);
    const nearby = [loop.folder, top].flatMap((folder) => (0, locate_js_1.namesIn)(folder).map((name) => (0, node_path_1.join)(folder, name)));
    const ofPerson = nearby.filter((file) => (0, secrets_js_1.isEnvFile)((0, node_path_1.basename)(file)) && !isYounger(file, loop));
    const ignored = kept.flatMap((path) => [(0, node_path_1.join)(copies, path), (0, node_path_1.join)(top, path)]);
    for (const file of [...ofPerson, ...ignored.filter((each) => (0, secrets_js_1.isEnvFile)((0, node_path_1.basename)(each)))]) {
        try {
            if ((0, node_fs_1.statSync)(file).isFile())
                (0, secrets_js_1.learnEnvFile)((0, files_js_1.decode)((0, node_fs_1.readFileSync)(file)));
        }
        catch {
        }
    }
}
const isYounger = (file, { started_at }) => (0, node_path_1.basename)(file) !== '.env' && ((0, node_fs_1.statSync)(file, { throwIfNoEntry: false })?.birthtimeMs ?? 0) > Date.parse(started_at);
