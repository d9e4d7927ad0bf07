"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.webhookOf = void 0;
exports.keepWebhook = keepWebhook;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const private_folder_js_1 = require("../base/private-folder.js");
const fileOf = (place) => (0, node_path_1.join)((0, private_folder_js_1.hiddenFolderOf)(place), 'webhook.json');
const webhookOf = (place) => (0, node_fs_1.existsSync)(fileOf(place)) ? JSON.parse((0, node_fs_1.readFileSync)(fileOf(place), 'utf8')) : undefined;
exports.webhookOf = webhookOf;
function keepWebhook(place, webhook) {
    (0, node_fs_1.mkdirSync)((0, private_folder_js_1.hiddenFolderOf)(place), { recursive: true, mode: 0o700 });
    (0, node_fs_1.writeFileSync)(fileOf(place), '', { flag: 'a', mode: 0o600 });
    (0, node_fs_1.writeFileSync)(fileOf(place), JSON.stringify(webhook));
}
