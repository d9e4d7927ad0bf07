"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.loadSdk = void 0;
const loadSdk = () => import('@agentclientprotocol/sdk/unstable');
exports.loadSdk = loadSdk;
