"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
const install_js_1 = require("../base/install.js");
async function main() {
    (0, install_js_1.exitIfPackagesAreMissing)();
    const { serveTools } = await import('../mcp/server.js');
    const { callTool, SANDBOX_STATE } = await import('../conversation/tool-call.js');
    serveTools(callTool, SANDBOX_STATE);
}
main();
