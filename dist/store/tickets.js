"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.issueTicket = issueTicket;
exports.readTicket = readTicket;
exports.returnTicket = returnTicket;
const files_js_1 = require("./files.js");
const locate_js_1 = require("./locate.js");
function issueTicket({ id, folder }, session) {
    (0, files_js_1.writeAtomically)((0, locate_js_1.ticketFiles)(folder, session)[0], JSON.stringify({ id, folder }));
}
function readTicket(folder, session) {
    const text = (0, locate_js_1.ticketFiles)(folder, session).map(locate_js_1.textOf).find(Boolean);
    return text ? JSON.parse(text) : undefined;
}
function returnTicket(folder, session) {
    for (const file of (0, locate_js_1.ticketFiles)(folder, session))
        (0, files_js_1.removeFile)(file);
}
