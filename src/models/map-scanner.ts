/**
 * Cuts `.map` text into tokens. The parser says which kind it wants next, because the text alone
 * cannot tell: `{fence`, `666` and `metal_(122)` are all texture names.
 */
import { MapError } from "./map-error.ts";

/**
 * White space, which includes a byte order mark, or a comment. `;` and `#` open a comment only at
 * the start of a line, since a texture name may begin with either.
 */
const GAP = /\s+|\/\/.*|[;#](?<=^\s*.).*/my;
const NUMBER = /[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?(?![\w.,+-])/iy;
const WORD = /\S+/y;
/** `\"` is a quote inside the text, unless it ends the line: then the text ends in a backslash. */
const QUOTED = /"(?:\\"(?![ \t]*$)|[^"])*"/my;
const LINE_BREAK = /\r\n?|\n/g;
const LONGEST_EXCERPT = 24;

export class MapScanner {
  /** The line that the next token is on. */
  line = 1;
  private offset = 0;
  private readonly text: string;

  constructor(text: string) {
    this.text = text;
    this.skipGaps();
  }

  atEnd(): boolean {
    return this.offset >= this.text.length;
  }

  sees(symbol: string): boolean {
    return this.text.startsWith(symbol, this.offset);
  }

  seesNumber(): boolean {
    return this.match(NUMBER) !== null;
  }

  /** Takes `symbol` if it comes next. */
  accept(symbol: string): boolean {
    if (!this.sees(symbol)) return false;
    this.take(symbol);
    return true;
  }

  expect(symbol: string, wanted = `"${symbol}"`): void {
    if (!this.accept(symbol)) this.fail(wanted);
  }

  number(): number {
    const digits = this.match(NUMBER);
    if (digits === null || !Number.isFinite(Number(digits))) this.fail("a number");
    return Number(this.take(digits));
  }

  quoted(wanted: string): string {
    const token = this.take(this.match(QUOTED) ?? this.fail(wanted));
    return token.slice(1, -1).replaceAll('\\"', '"');
  }

  /** Anything in quotes, or else everything up to the next white space. */
  word(wanted: string): string {
    return this.sees('"') ? this.quoted(wanted) : this.take(this.match(WORD) ?? this.fail(wanted));
  }

  fail(wanted: string): never {
    const excerpt = this.match(WORD)?.slice(0, LONGEST_EXCERPT);
    const found = excerpt === undefined ? "the end of the file" : JSON.stringify(excerpt);
    throw new MapError(this.line, `expected ${wanted} but found ${found}`);
  }

  private match(pattern: RegExp): string | null {
    pattern.lastIndex = this.offset;
    return pattern.exec(this.text)?.[0] ?? null;
  }

  private take(token: string): string {
    this.advance(token);
    this.skipGaps();
    return token;
  }

  private skipGaps(): void {
    for (let gap = this.match(GAP); gap !== null; gap = this.match(GAP)) this.advance(gap);
  }

  private advance(passed: string): void {
    this.offset += passed.length;
    this.line += passed.match(LINE_BREAK)?.length ?? 0;
  }
}
