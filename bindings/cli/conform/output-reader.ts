// Reads what an adapter prints, in bounded memory however much that is.

const LINE_FEED = 0x0a;
const LOG_BYTES_MAX = 16 << 10;
const HEAD_BYTES = 64;
const OPENS_OBJECT = /^\s*\{/; // `\s` takes a byte-order mark too.
const CLOSES_OBJECT = /\}\s*$/;

/** No longer line fits in a request to the core. */
const LINE_BYTES_MAX = 32 << 20;

/** The end of what was printed. */
export class Log {
  private pieces: Buffer[] = [];
  private length = 0;
  private isCut = false;

  add(bytes: Buffer): void {
    this.pieces.push(bytes);
    this.length += bytes.length;
    if (this.length > 2 * LOG_BYTES_MAX) this.shorten();
  }

  private shorten(): void {
    const kept = Buffer.concat(this.pieces).subarray(-LOG_BYTES_MAX);
    this.isCut ||= kept.length < this.length;
    this.pieces = [kept];
    this.length = kept.length;
  }

  /** Returns the text, and starts anew. */
  take(): string | undefined {
    if (this.length === 0) return undefined;
    this.shorten();
    const text = `${this.isCut ? "…" : ""}${this.pieces[0]}`;
    this.pieces = [];
    this.length = 0;
    this.isCut = false;
    return text;
  }
}

export interface LineListener {
  /** Gets each line that opens or closes a JSON object, and returns whether it was a reply. */
  offer(line: string): boolean;
  /** Such a line is too long to be read. */
  overflow(): void;
}

/** Cuts standard output into lines. Whatever is no reply goes to the log. */
export class OutputReader {
  private pieces: Buffer[] = [];
  private length = 0;
  private isPassingOver = false;

  constructor(
    private readonly log: Log,
    private readonly listener: LineListener,
  ) {}

  read(chunk: Buffer): void {
    for (let start = 0; start < chunk.length; ) {
      const end = chunk.indexOf(LINE_FEED, start) + 1;
      this.add(chunk.subarray(start, end || chunk.length));
      if (end === 0) return;
      this.endLine();
      start = end;
    }
  }

  private add(piece: Buffer): void {
    if (this.isPassingOver) {
      this.log.add(piece);
      return;
    }
    this.pieces.push(piece);
    this.length += piece.length;
    if (this.length <= LINE_BYTES_MAX) return;
    const line = this.takeLine();
    this.isPassingOver = true;
    this.log.add(line);
    if (opensObject(line)) this.listener.overflow();
  }

  /** Also for a last line that has no line feed. */
  endLine(): void {
    const line = this.takeLine();
    this.isPassingOver = false;
    const mayReply = opensObject(line) || CLOSES_OBJECT.test(line.subarray(-HEAD_BYTES).toString());
    if (!mayReply || !this.listener.offer(line.toString())) this.log.add(line);
  }

  private takeLine(): Buffer {
    const line = this.pieces.length === 1 ? (this.pieces[0] as Buffer) : Buffer.concat(this.pieces);
    this.pieces = [];
    this.length = 0;
    return line;
  }
}

function opensObject(line: Buffer): boolean {
  return OPENS_OBJECT.test(line.toString("utf8", 0, HEAD_BYTES));
}
