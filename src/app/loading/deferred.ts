/** A part of the game that the first download leaves out, to be fetched when it is first wanted. */
export class Deferred<Part> {
  /** Null until it has arrived. */
  part: Part | null = null;
  isPending = false;

  /** `onChange` is called when `isPending` changes. */
  constructor(
    private readonly fetchPart: () => Promise<Part>,
    private readonly onChange: () => void,
  ) {}

  /** If the part is here already, `onReady` is called before this returns. */
  async request(onReady: (part: Part) => void): Promise<void> {
    try {
      if (!this.part) {
        this.isPending = true;
        this.onChange();
        this.part = await this.fetchPart();
      }
      onReady(this.part);
    } finally {
      this.isPending = false;
      this.onChange();
    }
  }
}
