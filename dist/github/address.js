"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.repositoriesAt = repositoriesAt;
const program_js_1 = require("../base/program.js");
const URL_FORM = /^(?<scheme>https?|ssh|git|git\+ssh):\/\/(?:[^@/]+@)?(?<host>\w[\w.-]*)(?::\d+)?\/(?<path>.+)$/;
const SCP_FORM = /^(?:[^@/]+@)?(?<host>\w[\w.-]*):\/?(?<path>.+)$/;
const OWNER_AND_NAME = /^([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/;
async function repositoriesAt(address, cwd) {
    const { scheme = 'ssh', host, path = '' } = (URL_FORM.exec(address) ?? SCP_FORM.exec(address))?.groups ?? {};
    const fullName = OWNER_AND_NAME.exec(path)?.[1];
    if (!host || !fullName)
        return [];
    const mayBeAlias = scheme.endsWith('ssh') && host !== 'github.com';
    const hosts = mayBeAlias ? [await sshHostName(host, cwd), host] : [host];
    const domains = hosts.filter((name) => name.includes('.')).map((name) => name.replace(/^(?:www|ssh)\./, ''));
    return [...new Set(domains)].map((domain) => `${domain}/${fullName}`);
}
async function sshHostName(alias, cwd) {
    const output = await (0, program_js_1.runProgram)('ssh', ['-G', alias], { cwd, timeout: 10_000 }).catch(() => undefined);
    return /^hostname (\S+)/m.exec(output?.stdout.toString() ?? '')?.[1] ?? alias;
}
