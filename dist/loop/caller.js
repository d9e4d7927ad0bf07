"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.slashName = void 0;
exports.spell = spell;
const SLASH_NAMES = {
    run: 'ralph-loop',
    cancel: 'cancel-ralph',
    approve: 'approve-action approve',
    reject: 'approve-action reject',
};
const slashName = (verb) => SLASH_NAMES[verb] ?? `ralph-${verb}`;
exports.slashName = slashName;
function spell(syntax, verb, loop) {
    if (syntax !== 'terminal')
        return `${syntax}${(0, exports.slashName)(verb)}`;
    return loop ? `ralph ${verb} ${loop.id}` : `ralph ${verb}`;
}
