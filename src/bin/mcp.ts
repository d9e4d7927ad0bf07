import { exitIfPackagesAreMissing } from '../base/install.js';

async function main(): Promise<void> {
  exitIfPackagesAreMissing();
  const { serveTools } = await import('../mcp/server.js');
  const { callTool, SANDBOX_STATE } = await import('../conversation/tool-call.js');
  serveTools(callTool, SANDBOX_STATE);
}

main();
