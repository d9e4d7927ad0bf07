"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.isEnvFile = exports.secretsIn = exports.masking = exports.mask = exports.learnEnvFile = void 0;
exports.learnSecrets = learnSecrets;
exports.learnCommand = learnCommand;
exports.isSecretName = isSecretName;
const node_util_1 = require("node:util");
const SECRET_NAME = /(?:^|_)(?:\w*KEY|\w*TOKEN|\w*SECRET|PASS(?:WORD|WD|PHRASE)?|\w+PASSWORD|PWD_|CREDENTIALS?|AUTH|DSN|WEBHOOK)S?(?:_|$)/i;
const NOT_SECRET_NAME = /PUBLI(?:C|SHABLE)|^GIT_CONFIG_KEY|_(?:FILE|PATH|DIR|SOCK|NAME|TYPE|HOST|METHOD|MODE)$/i;
const ORDINARY = /^(?:.{0,7}|[a-z]{1,11}|[A-Z][a-z]{1,10}|\d{1,11}|[/~.].*\/.*|https?:\/\/[^/@]*\/?)$/s;
const PASSWORD_IN_URL = /^[\w+.-]+:\/\/[^/:@\s]*:([^/@\s]+)@/;
const ASSIGNMENT = /\b([A-Za-z_]\w*)=("[^"$`]*"|'[^']*'|[^\s"'$`;&|()]+)/g;
const MASK = '***';
const names = new Map();
let masks = [];
learnSecrets(process.env);
function learnSecrets(variables) {
    for (const [name, value = ''] of Object.entries(variables)) {
        const password = PASSWORD_IN_URL.exec(value)?.[1];
        if (password && !ORDINARY.test(password))
            learn(name, password);
        else if (password)
            addMask(`:${password}@`, `:${MASK}@`);
        else if (isSecretName(name) && !ORDINARY.test(value))
            learn(name, value);
    }
}
const learnEnvFile = (text) => learnSecrets((0, node_util_1.parseEnv)(text));
exports.learnEnvFile = learnEnvFile;
function learnCommand(command) {
    for (const [whole, name = '', written = ''] of command.matchAll(ASSIGNMENT)) {
        const value = written.replace(/^["']|["']$/g, '');
        learnSecrets({ [name]: value });
        if (isSecretName(name) && value)
            addMask(whole, `${name}=${MASK}`);
    }
}
const mask = (text) => masks.reduce((masked, [secret, replacement]) => masked.replaceAll(secret, replacement), text);
exports.mask = mask;
const masking = (_key, value) => (typeof value === 'string' ? (0, exports.mask)(value) : value);
exports.masking = masking;
const secretsIn = (content) => [...names].filter(([value]) => content.includes(value)).map(([value, name]) => ({ name, value }));
exports.secretsIn = secretsIn;
const isEnvFile = (name) => /^(?:\.env(?:\..+)?|.+\.env|\.envrc|\.dev\.vars)$/.test(name) && !/example|sample|template|dist|defaults/.test(name);
exports.isEnvFile = isEnvFile;
function isSecretName(name) {
    return SECRET_NAME.test(name) && !NOT_SECRET_NAME.test(name);
}
function learn(name, value) {
    names.set(value, name);
    addMask(value, MASK);
    if (!value.includes('\n'))
        return;
    for (const line of value.split(/\r?\n/))
        if (line.length > 20 && !line.startsWith('-'))
            addMask(line, MASK);
}
function addMask(text, replacement) {
    if (masks.some(([known]) => known === text))
        return;
    masks = [...masks, [text, replacement]].sort(([a], [b]) => b.length - a.length);
}
