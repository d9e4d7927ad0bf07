"use strict";
var __createBinding = (this && this.__createBinding) || (Object.create ? (function(o, m, k, k2) {
    if (k2 === undefined) k2 = k;
    var desc = Object.getOwnPropertyDescriptor(m, k);
    if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
      desc = { enumerable: true, get: function() { return m[k]; } };
    }
    Object.defineProperty(o, k2, desc);
}) : (function(o, m, k, k2) {
    if (k2 === undefined) k2 = k;
    o[k2] = m[k];
}));
var __setModuleDefault = (this && this.__setModuleDefault) || (Object.create ? (function(o, v) {
    Object.defineProperty(o, "default", { enumerable: true, value: v });
}) : function(o, v) {
    o["default"] = v;
});
var __importStar = (this && this.__importStar) || (function () {
    var ownKeys = function(o) {
        ownKeys = Object.getOwnPropertyNames || function (o) {
            var ar = [];
            for (var k in o) if (Object.prototype.hasOwnProperty.call(o, k)) ar[ar.length] = k;
            return ar;
        };
        return ownKeys(o);
    };
    return function (mod) {
        if (mod && mod.__esModule) return mod;
        var result = {};
        if (mod != null) for (var k = ownKeys(mod), i = 0; i < k.length; i++) if (k[i] !== "default") __createBinding(result, mod, k[i]);
        __setModuleDefault(result, mod);
        return result;
    };
})();
Object.defineProperty(exports, "__esModule", { value: true });
exports.ownFilesOf = exports.surveyOf = void 0;
exports.workOf = workOf;
const claims_js_1 = require("../loop/claims.js");
const prompt = __importStar(require("./prompt/work.js"));
const KINDS = [
    [({ write_plan }) => write_plan, () => require('./planning/work.js')],
    [claims_js_1.isScored, () => require('./score/work.js')],
    [({ plan }) => plan, () => require('./plan/work.js')],
    [({ until_moved }) => until_moved, () => require('./inbox/work.js')],
];
function workOf({ settings }) {
    const [, load] = KINDS.find(([applies]) => applies(settings)) ?? [];
    return (load?.() ?? prompt).work;
}
const surveyOf = (loop) => workOf(loop).survey?.(loop) ?? {};
exports.surveyOf = surveyOf;
const ownFilesOf = (loop) => workOf(loop).ownFiles?.(loop) ?? [];
exports.ownFilesOf = ownFilesOf;
