/** The oldest browsers of docs/hosting.md drop a whole rule or declaration for one word that they do not know. */
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

/** The CSS functions and selectors that all of them have. Look one up before adding it, or put it under `@supports`. */
const KNOWN =
  `attr calc clamp counter env format inset is linear-gradient max min minmax not nth-child nth-last-child polygon
  radial-gradient repeat repeating-linear-gradient rgb rotate scale steps translate url var where`.split(
    /\s+/,
  );

function sources(extension) {
  return readdirSync("src", { recursive: true })
    .filter((name) => name.endsWith(extension))
    .map((name) => readFileSync(`src/${name}`, "utf8"))
    .join("\n");
}

test("the style sheets ask for nothing newer, except under @supports", () => {
  const css = sources(".css").replace(/\/\*.*?\*\/|"[^"\n]*"|^( *)@supports.*?^\1\}/gms, "");
  const functions = new Set(css.match(/[a-z][a-z-]*(?=\()/g));
  expect(functions).toContain("calc");
  expect([...functions].filter((name) => !KNOWN.includes(name))).toEqual([]);
  expect(css.match(/subgrid|@(scope|starting-style|property)|&/g)).toBe(null);
});

test("ARIA is set by attribute, since Firefox before 119 has no properties for it", () => {
  expect(sources(".ts").match(/\.aria[A-Z]\w*/g)).toBe(null);
});
