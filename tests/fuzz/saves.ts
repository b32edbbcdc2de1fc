/** What the browser stores, and the file that progress is exported as. */
import assert from "node:assert";
import { DRAFTS } from "../../src/storage/drafts.ts";
import { GHOSTS } from "../../src/storage/ghosts.ts";
import { OPERATIONS } from "../../src/storage/operations.ts";
import { PROGRESS } from "../../src/storage/progress.ts";
import { ProgressStore } from "../../src/storage/progress-store.ts";
import type { SaveFormat } from "../../src/storage/save-format.ts";
import { SETTINGS } from "../../src/storage/settings-store.ts";
import { Slot } from "../../src/storage/slot.ts";
import { FakeSite } from "../storage/fake-site.ts";
import { damagedJson } from "./mutations.ts";
import { decoded, type Target, type Targets, textOf } from "./target.ts";

const fixture = (name: string): string => textOf(`tests/storage/fixtures/${name}-v1.json`);

/** A save is opened or set aside. Either way it stays as it was found, and two tabs agree. */
function stored(format: SaveFormat<object>): Target {
  const key = `ridgeline.${format.name}`;
  return {
    inputs: damagedJson([fixture(format.name)]),
    read: (input) =>
      assert.doesNotThrow(() => {
        const site = new FakeSite();
        site.items.set(key, decoded(input));
        const [one, other] = [site.tab(), site.tab()].map((tab) => new Slot(format, () => {}, tab));
        one.merge(format.empty);
        site.settle();
        assert.deepEqual(one.value, other.value);
        assert.equal(site.items.get(key), decoded(input));
      }),
  };
}

export const SAVES: Targets = {
  ...Object.fromEntries(
    [PROGRESS, SETTINGS, OPERATIONS, DRAFTS, GHOSTS].map((format) => [
      `saved-${format.name}`,
      () => stored(format),
    ]),
  ),
  "saved-file": () => ({
    inputs: damagedJson([
      fixture("progress"),
      textOf("tests/storage/fixtures/export-v1-drafts.json"),
      JSON.stringify({ ...JSON.parse(fixture("progress")), operations: JSON.parse(fixture("operations")) }),
    ]),
    async read(input) {
      const site = new FakeSite();
      await new ProgressStore(() => {}, site.tab()).importFile(new Blob([Buffer.from(input)]));
      const reopened = new ProgressStore(() => {}, site.tab());
      await reopened.loadOperations();
      assert.deepEqual(reopened.setAside, []);
    },
  }),
};
