/** What a command prints: lines for a person, or with --json one object on a line. */

/** A message may quote a file or a service, whose control characters must not reach the terminal. */
export function printable(line: string): string {
  return line.replace(/\p{Cc}/gu, "\ufffd");
}

export function printResult(wantsJson: boolean, fields: object, ...lines: string[]): void {
  console.log(wantsJson ? JSON.stringify(fields) : lines.map(printable).join("\n"));
}

/** The line for a person begins with `subject`. */
export function printFailure(wantsJson: boolean, file: string, error: unknown, subject = file): void {
  const { message } = error as Error;
  if (wantsJson) console.log(JSON.stringify({ file, error: message }));
  else console.error(printable(`${subject}: ${message}`));
}
