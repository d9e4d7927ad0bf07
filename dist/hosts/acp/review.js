"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.review = review;
const node_fs_1 = require("node:fs");
const node_os_1 = require("node:os");
const node_path_1 = require("node:path");
const agent_js_1 = require("./agent.js");
const policy_js_1 = require("./permissions/policy.js");
const profiles_js_1 = require("./profiles.js");
async function review(request, signal) {
    const { agent, folder, prompt, timeout } = request;
    const profile = (0, profiles_js_1.profileOf)(agent.host);
    const policy = await (0, policy_js_1.policyFor)(profile, agent, folder);
    const outside = profile.reviewsFromOutside ? (0, node_fs_1.mkdtempSync)((0, node_path_1.join)((0, node_os_1.tmpdir)(), 'ralph-')) : undefined;
    const directions = `The project is not in your working directory. Read it by absolute paths under ${folder}`;
    const text = outside ? `${prompt.text}\n\n${directions}` : prompt.text;
    const reviewer = new agent_js_1.AcpAgent(profile, agent, outside ?? folder, policy);
    try {
        return await reviewer.prompt({ ...prompt, text }, { signal, timeout });
    }
    finally {
        await reviewer.close();
        if (outside)
            (0, node_fs_1.rmSync)(outside, { recursive: true, force: true });
    }
}
