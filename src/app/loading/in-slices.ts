/** Runs long work on the page's own thread, and lets the browser draw and take keys between slices of it. */
import type { Work } from "../../math/work.ts";

const SLICE_MILLISECONDS = 10;

/** A timer would do, but a hidden tab runs only one a second. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = () => {
      port1.close();
      resume();
    };
    port2.postMessage(null);
  });
}

export async function inSlices<Result>(work: Work<Result>): Promise<Result> {
  for (;;) {
    await nextTask();
    for (const end = performance.now() + SLICE_MILLISECONDS; performance.now() < end; ) {
      const { done, value } = work.next();
      if (done) return value;
    }
  }
}
