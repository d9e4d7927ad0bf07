// The text since the last tool call, without the lines that the agent itself puts among the model's words.

const REMARK = /^(Info|Warning): /;
const ERROR = /^(API )?Error: /;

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
    if (isError || (this.held && piece.trim() === '')) {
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
}
