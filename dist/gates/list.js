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
exports.gates = void 0;
const claim = __importStar(require("./claim.js"));
const protect = { name: 'protect', perTask: true, load: () => import('./protect.js') };
exports.gates = [
    { name: 'claim', options: ['plan', 'until_moved'], applies: () => true, load: () => claim },
    { ...protect, options: ['protect'], applies: (loop) => loop.protect.length },
    {
        name: 'guard',
        perTask: true,
        applies: (loop) => loop.verify.length && loop.base,
        load: () => import('./guard/gate.js'),
    },
    {
        name: 'verify',
        options: ['verify'],
        slow: true,
        perTask: true,
        applies: (loop) => loop.verify.length,
        load: () => import('./verify.js'),
    },
    { ...protect, applies: (loop) => loop.protect.length && loop.verify.length },
    {
        name: 'review',
        options: ['review', 'accept'],
        slow: true,
        applies: (loop) => loop.review || loop.accept.length,
        load: () => import('./review.js'),
    },
    {
        name: 'approval',
        perTask: true,
        applies: (loop) => loop.plan || loop.approve_each,
        load: () => import('./approval.js'),
    },
    {
        name: 'pull request',
        options: ['deliver'],
        slow: true,
        applies: (loop) => loop.deliver !== 'edit-only',
        load: () => import('./delivery/pull-request.js'),
    },
    {
        name: 'ci',
        polled: true,
        applies: (loop) => loop.autofix !== 'none' || loop.merge !== 'never',
        load: () => import('./delivery/ci.js'),
    },
    {
        name: 'comments',
        polled: true,
        applies: (loop) => loop.autofix === 'comment',
        load: () => import('./delivery/comments.js'),
    },
    { name: 'merge', polled: true, applies: (loop) => loop.merge !== 'never', load: () => import('./delivery/merge.js') },
];
