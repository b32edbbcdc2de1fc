import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { shrinkMap } from "../../scripts/build/shrink.ts";
import { readModel } from "../../src/models/read-model.ts";

test.each(readdirSync("assets/models"))("%s is the very same model once it is shrunk", (name) => {
  const text = readFileSync(`assets/models/${name}`, "utf8");
  const short = shrinkMap(text);
  expect(short.length).toBeLessThan(0.75 * text.length);
  expect(readModel(short)).toEqual(readModel(text));
});
