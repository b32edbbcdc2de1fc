/** Text to and from the player's own files. */

export function saveFile(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** Opens the browser's own dialogue. If that is cancelled, `onPick` hears nothing. */
export function pickFile(accept: string, onPick: (file: File) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept });
  input.addEventListener("change", () => input.files?.[0] && onPick(input.files[0]));
  input.click();
}
