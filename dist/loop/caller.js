"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.stoppedByPerson = exports.THE_AGENT = exports.spell = exports.slashName = void 0;
const SLASH_NAMES = {
    run: 'ralph-loop',
    plan: 'ralph',
    cancel: 'cancel-ralph',
    approve: 'approve-action approve',
    reject: 'approve-action reject',
};
const slashName = (verb) => SLASH_NAMES[verb] ?? `ralph-${verb}`;
exports.slashName = slashName;
const spell = (syntax, verb, loop) => syntax === 'terminal' ? `ralph ${verb}${loop ? ` ${loop.id}` : ''}` : `${syntax}${(0, exports.slashName)(verb)}`;
exports.spell = spell;
exports.THE_AGENT = 'The agent';
const stoppedByPerson = ({ reason, detail }) => reason === 'bypassed' || (reason === 'user' && !detail.startsWith(exports.THE_AGENT));
exports.stoppedByPerson = stoppedByPerson;
