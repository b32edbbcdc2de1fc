/** What the reader passed over. A level repeats a few causes many times, so each cause is told once, with its lines. */

const MOST_LINES_LISTED = 10;

export class Warnings {
  private readonly linesByCause = new Map<string, number[]>();

  add(line: number, cause: string): void {
    const lines = this.linesByCause.get(cause);
    if (lines) lines.push(line);
    else this.linesByCause.set(cause, [line]);
  }

  /** Each reads "line N: cause", in the order of the file. */
  list(): string[] {
    return [...this.linesByCause]
      .sort(([, first], [, second]) => first[0] - second[0])
      .map(([cause, [line, ...others]]) => `line ${line}: ${cause}${also(others)}`);
  }
}

function also(lines: readonly number[]): string {
  if (lines.length === 0) return "";
  const listed = lines.slice(0, MOST_LINES_LISTED - 1);
  const rest = lines.length > listed.length ? ` and ${lines.length - listed.length} more` : "";
  return ` (also ${lines.length === 1 ? "line" : "lines"} ${listed.join(", ")}${rest})`;
}
