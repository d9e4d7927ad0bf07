"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
const server_js_1 = require("../mcp/server.js");
(0, server_js_1.serveTools)();
