"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.seal = seal;
exports.unsealedKeys = unsealedKeys;
const files_js_1 = require("./files.js");
const locate_js_1 = require("./locate.js");
const SEALED = [
    'verify',
    'protect',
    'review',
    'plan',
    'until_moved',
    'approve_each',
    'deliver',
    'autofix',
    'merge',
    'trusted_bots',
    'host_args',
];
function sealOf(place) {
    const repository = (0, locate_js_1.repositoryOf)(place.folder);
    return repository ? (0, locate_js_1.vaultOf)(repository, place.id, 'seal.json') : (0, locate_js_1.recordsOf)(place, 'seal.json');
}
function seal(loop) {
    const keys = [...SEALED, 'accept'];
    (0, files_js_1.writeAtomically)(sealOf(loop), JSON.stringify(Object.fromEntries(keys.map((key) => [key, loop[key]]))));
    return loop;
}
function unsealedKeys(loop) {
    const sealed = { ...loop, ...JSON.parse((0, locate_js_1.textOf)(sealOf(loop)) || '{}') };
    return [
        ...SEALED.filter((key) => JSON.stringify(sealed[key]) !== JSON.stringify(loop[key])),
        ...(sealed.accept.every((criterion) => loop.accept.includes(criterion)) ? [] : ['accept']),
    ];
}
