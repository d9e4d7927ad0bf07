"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.webhookGiven = webhookGiven;
exports.setWebhook = setWebhook;
const errors_js_1 = require("../base/errors.js");
const secrets_js_1 = require("../base/secrets.js");
const trust_js_1 = require("../loop/trust.js");
const webhook_js_1 = require("../store/webhook.js");
function webhookGiven(caller, given) {
    const url = given.webhook ?? process.env.RALPH_WEBHOOK;
    if (!url)
        return undefined;
    (0, secrets_js_1.learnSecrets)({ RALPH_WEBHOOK: url });
    delete process.env.RALPH_WEBHOOK;
    if (given.webhook) {
        process.title = 'ralph';
        (0, trust_js_1.requirePermission)(caller, ['post to a webhook']);
    }
    if (/^https?:\/\//.test(url) && URL.canParse(url))
        return url;
    throw new errors_js_1.Refusal(`${given.webhook ? '--webhook' : 'RALPH_WEBHOOK'} expects a URL that begins with https:// or http://.`);
}
function setWebhook(loop, url) {
    if (url)
        (0, webhook_js_1.keepWebhook)(loop, { url, posted: (0, webhook_js_1.webhookOf)(loop)?.posted ?? [] });
}
