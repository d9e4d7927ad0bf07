"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
const install_js_1 = require("../base/install.js");
(0, install_js_1.exitIfPackagesAreMissing)();
import('../mcp/server.js').then(({ serveTools }) => serveTools());
