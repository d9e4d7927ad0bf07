"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.OpenAgents = void 0;
const list_js_1 = require("./list.js");
class OpenAgents {
    opened = new Map();
    get(agent, folder) {
        const key = JSON.stringify([agent, folder]);
        const opening = this.opened.get(key) ?? (0, list_js_1.hostNamed)(agent.host).then((host) => host.open(agent, folder));
        this.opened.set(key, opening);
        return opening;
    }
    async close() {
        const all = [...this.opened.values()];
        this.opened.clear();
        await Promise.allSettled(all.map(async (opening) => (await opening).close()));
    }
}
exports.OpenAgents = OpenAgents;
