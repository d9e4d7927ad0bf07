import { exitIfPackagesAreMissing } from '../base/install.js';

exitIfPackagesAreMissing();

import('../mcp/server.js').then(({ serveTools }) => serveTools());
