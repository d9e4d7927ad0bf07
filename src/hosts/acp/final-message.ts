// The text since the last tool call, without the lines that the agent itself puts among the model's words.

const REMARK = /^(Info|Warning): /;
const ERROR = /^\s*\[?(API )?Error: /;
/** No model begins like this, so all that follows is the rest of the error. */
const API_ERROR = /^\s*\[?(API Error: |Error: [45]\d\d\b)/;

export class FinalMessage {
  text = '';
  /** A piece that reads as an error is the agent's own only if the model says nothing after it. */
  private held = '';

  constructor(private readonly hasRemarks: boolean) {}

  /** What the agent ended the turn with, if that was an error. */
  get error(): string {
    return this.held.replace(ERROR, '');
  }

  /** Returns whether these were words of the model. */
  add(piece: string): boolean {
    if (piece === '' || (this.hasRemarks && REMARK.test(piece))) return false;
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

  clear(): void {
    this.text = '';
    this.held = '';
  }

  private isAllAnError(piece: string): boolean {
    return this.text === '' && API_ERROR.test(this.held + piece);
  }
}
