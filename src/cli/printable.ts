/** A message may quote a file or a service, whose control characters must not reach the terminal. */
export function printable(line: string): string {
  return line.replace(/\p{Cc}/gu, "\ufffd");
}
