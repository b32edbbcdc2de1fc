/** Saving a file, the file picker, and drag and drop. */

/** A browser may ask the player first, and read the file only then. */
const SAVING_MILLISECONDS = 60_000;

let picker: HTMLInputElement | undefined;

export function saveFile(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MILLISECONDS);
}

/**
 * Opens the file picker. `onPick` is not called if it is cancelled. An iPhone greys out a file whose extension it does not
 * know even if `accept` names it, so for those `accept` must be empty.
 */
export function pickFiles(accept: string, multiple: boolean, onPick: (files: File[]) => void): void {
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    accept,
    multiple,
    hidden: true,
  });
  // On an iPhone, an input that is not in the page picks nothing.
  picker?.remove();
  picker = document.body.appendChild(input);
  input.addEventListener("change", () => input.files?.length && onPick([...input.files]));
  input.click();
}

/** Handles dropped files. By default the browser would navigate to them. */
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
