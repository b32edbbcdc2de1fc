/** Drops files, given by name, on the game. `page` is anything that can `evaluate` there. */
export function drop(page, files) {
  const packed = Object.entries(files).map(([name, content]) => [
    name,
    Buffer.from(content).toString("base64"),
  ]);
  return page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, base64] of files)
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
    window.dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
  }, packed);
}
