"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.FinalMessage = void 0;
const REMARK = /^(Info|Warning): /;
const ERROR = /^\s*\[?(API )?Error: /;
const API_ERROR = /^\s*\[?(API Error: |Error: [45]\d\d\b)/;
class FinalMessage {
    hasRemarks;
    text = '';
    held = '';
    constructor(hasRemarks) {
        this.hasRemarks = hasRemarks;
    }
    get error() {
        return this.held.replace(ERROR, '');
    }
    add(piece) {
        if (piece === '' || (this.hasRemarks && REMARK.test(piece)))
            return false;
        const isError = this.hasRemarks && ERROR.test(piece);
        const continuesError = this.held !== '' && (piece.trim() === '' || this.isAllAnError(piece));
        if (isError || continuesError) {
            this.held += piece;
            return false;
        }
        this.text += this.held + piece;
        this.held = '';
        return true;
    }
    clear() {
        this.text = '';
        this.held = '';
    }
    isAllAnError(piece) {
        return this.text === '' && API_ERROR.test(this.held + piece);
    }
}
exports.FinalMessage = FinalMessage;
