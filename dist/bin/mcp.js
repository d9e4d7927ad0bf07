"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
const tool_server_js_1 = require("../hosts/conversation/tool-server.js");
(0, tool_server_js_1.serveTools)();
