import { expect, test, vi } from "vitest";
import { Persistence } from "../../src/storage/persistence.ts";
import { PROGRESS } from "../../src/storage/progress.ts";

const RECORD = { missions: {}, hunts: { valley: { score: 100, wave: 1 } } };

test.each([
  ["debrief", RECORD, 0, 1],
  ["imports", PROGRESS.empty, 1, 1],
  ["upgrade", PROGRESS.empty, 0, 1],
  ["debrief", PROGRESS.empty, 0, 0],
  ["title", RECORD, 1, 0],
  ["flight", RECORD, 1, 0],
  ["paused", RECORD, 1, 0],
])("on %s, with %j and %i imports, the browser is asked %i times", (screen, progress, imports, times) => {
  const persist = vi.fn(() => Promise.reject(new TypeError("Storage is blocked")));
  vi.stubGlobal("navigator", { storage: { persist } });
  const persistence = new Persistence();
  persistence.askIfDue(screen, progress, imports);
  persistence.askIfDue(screen, progress, imports);
  expect(persist).toHaveBeenCalledTimes(times);
});
