"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.FinalMessage = void 0;
const REMARK = /^(Info|Warning): /;
const ERROR = /^(API )?Error: /;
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
        if (isError || (this.held && piece.trim() === '')) {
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
}
exports.FinalMessage = FinalMessage;
