"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.platform = void 0;
const linux_js_1 = require("./platform/linux.js");
const unix_js_1 = require("./platform/unix.js");
const windows_js_1 = require("./platform/windows.js");
const PLATFORMS = { linux: linux_js_1.linux, darwin: unix_js_1.macos, win32: windows_js_1.windows };
exports.platform = PLATFORMS[process.platform] ?? unix_js_1.unix;
