/**
 * Cuts `.map` text into tokens. The parser says which kind it wants next, because the text alone
 * cannot tell: `{fence`, `666` and `metal_(122)` are all texture names.
 * No pattern here nests a choice inside a repeat, so a line of any length costs only its length.
 */
import { MapError } from "./map-error.ts";

const NUMBER = /[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?(?![\w.,+-])/iy;
const WORD = /\S+/y;
/** Two numbers after a bracket, which tells a face's first point from the "(2)" in a copied file's name. */
const POINT = /\(\s*[-+.\d][-+.\de]*\s+[-+.\d]/iy;
const MORE_OF_A_NAME = /[\p{L}(]|- /uy;
/** What a file manager adds to the name of a copy, which looks as its original does. */
const COPY_MARK = /(?: -)?(?: copy)?(?: \(\d+\))?$/i;
const KEYWORD = /[a-z]\w*/iy;
const REST_OF_LINE = /[^\r\n]*/y;
const QUOTE_ON_THIS_LINE = /[^"\r\n]*"/y;
/** Past this, products of coordinates lose the precision that a corner needs. */
const LARGEST_NUMBER = 1e12;
const LONGEST_EXCERPT = 24;
const BYTE_ORDER_MARK = "\uFEFF";

export class MapScanner {
  /** The line that the next token is on. */
  line = 1;
  private offset = 0;
  private lastTokenLine = 0;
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

  /** Takes `symbol` if it comes next. */
  accept(symbol: string): boolean {
    if (!this.sees(symbol)) return false;
    this.takeTo(this.offset + symbol.length);
    return true;
  }

  expect(symbol: string, wanted?: string): void {
    if (!this.accept(symbol)) this.fail(wanted ?? `"${symbol}"`);
  }

  number(): number {
    const digits = this.peek(NUMBER);
    const value = Number(digits);
    if (digits === "" || Math.abs(value) > LARGEST_NUMBER) this.fail("a number");
    this.takeTo(this.offset + digits.length);
    return value;
  }

  /** The name that comes next, such as `brushDef`, or "". It is not taken. */
  keyword(): string {
    return this.peek(KEYWORD);
  }

  quoted(wanted: string): string {
    if (!this.sees('"')) this.fail(wanted);
    const { text, offset } = this;
    let end = text.indexOf('"', offset + 1);
    // `\"` is a quote inside the text, unless it is the line's last: then the text ends in a backslash.
    while (text[end - 1] === "\\" && this.peek(QUOTE_ON_THIS_LINE, end + 1)) end = text.indexOf('"', end + 1);
    if (end < 0) throw new MapError(this.line, "this quote is never closed");
    this.takeTo(end + 1);
    return text.slice(offset + 1, end).replaceAll('\\"', '"');
  }

  /** Anything in quotes, or else everything up to the next white space. */
  word(wanted: string): string {
    if (this.sees('"')) return this.quoted(wanted);
    const word = this.peek(WORD) || this.fail(wanted);
    this.takeTo(this.offset + word.length);
    return word;
  }

  /** A face's texture name, which may have spaces in it. The alignment that follows on its line is passed over. */
  texture(): string {
    const isFaceOver = (): boolean =>
      this.atEnd() || this.atLineStart() || this.sees("}") || this.peek(POINT) !== "";
    const words = [this.word("a texture name")];
    while (!isFaceOver() && this.peek(MORE_OF_A_NAME)) words.push(this.word("a texture name"));
    while (!isFaceOver()) {
      if (!this.accept("(")) this.skipUntil("(}");
    }
    return words.join(" ").replace(COPY_MARK, "");
  }

  /** Passes over the rest of the line, or as far as a comment or one of the characters in `stops`. */
  skipUntil(stops: string): void {
    const { text } = this;
    let end = this.offset;
    for (; end < text.length; end++) {
      const next = text[end];
      if (next === "\n" || next === "\r" || stops.includes(next) || (next === "/" && text[end + 1] === "/"))
        break;
    }
    this.takeTo(end);
  }

  /** Whether the next token is the first on its line. */
  atLineStart(): boolean {
    return this.line > this.lastTokenLine;
  }

  fail(wanted: string): never {
    const excerpt = this.peek(REST_OF_LINE).slice(0, LONGEST_EXCERPT).split(" ")[0];
    const found = this.atEnd() ? "the end of the file" : JSON.stringify(excerpt);
    throw new MapError(this.line, `expected ${wanted} but found ${found}`);
  }

  private peek(pattern: RegExp, offset = this.offset): string {
    pattern.lastIndex = offset;
    return pattern.test(this.text) ? this.text.slice(offset, pattern.lastIndex) : "";
  }

  private takeTo(end: number): void {
    while (this.offset < end) this.step();
    this.lastTokenLine = this.line;
    this.skipGaps();
  }

  /** `;` and `#` open a comment only at the start of a line, since a texture name may begin with either. */
  private skipGaps(): void {
    while (!this.atEnd()) {
      const next = this.text[this.offset];
      if (next <= " " || next === BYTE_ORDER_MARK) this.step();
      else if ((next === "/" && this.sees("//")) || ((next === ";" || next === "#") && this.atLineStart()))
        this.offset += this.peek(REST_OF_LINE).length;
      else return;
    }
  }

  private step(): void {
    const passed = this.text[this.offset++];
    if (passed === "\n" || (passed === "\r" && this.text[this.offset] !== "\n")) this.line++;
  }
}
