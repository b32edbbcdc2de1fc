/** To and from the player's own files. */

export function saveFile(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  URL.revokeObjectURL(href);
}

/** Opens the browser's own dialogue. If that is cancelled, `onPick` hears nothing. */
export function pickFiles(accept: string, multiple: boolean, onPick: (files: File[]) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept, multiple });
  input.addEventListener("change", () => input.files?.length && onPick([...input.files]));
  input.click();
}

/** Left alone, the browser would leave the game to show a dropped file. */
export function acceptDrops(onDrop: (files: File[]) => void): void {
  const { classList } = document.body;
  window.addEventListener("dragover", (event) => {
    event.preventDefault();
    classList.toggle("dropping", event.dataTransfer?.types.includes("Files") === true);
  });
  window.addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || classList.remove("dropping"));
  window.addEventListener("drop", (event) => {
    event.preventDefault();
    classList.remove("dropping");
    if (event.dataTransfer?.files.length) onDrop([...event.dataTransfer.files]);
  });
}
