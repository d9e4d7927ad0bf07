"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.codeOf = exports.messageOf = exports.Refusal = void 0;
class Refusal extends Error {
}
exports.Refusal = Refusal;
const messageOf = (error) => (error instanceof Error ? error.message : String(error));
exports.messageOf = messageOf;
const codeOf = (error) => error?.code;
exports.codeOf = codeOf;
