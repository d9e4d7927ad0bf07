"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
const install_js_1 = require("../base/install.js");
const module_paths_js_1 = require("../base/module-paths.js");
async function main() {
    (0, install_js_1.exitIfPackagesAreMissing)();
    (0, module_paths_js_1.skipLookupsOfOwnModules)();
    const { serveTools } = await import('../mcp/server.js');
    const { callTool, SANDBOX_STATE } = await import('../conversation/tool-call.js');
    serveTools(callTool, SANDBOX_STATE);
}
main();
