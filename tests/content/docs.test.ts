import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { expect, test } from "vitest";

const read = (path) => readFileSync(path, "utf8");

/** Every field that a part of a JSON Schema names, and every word that it lets a field be. */
function wordsOf(part) {
  if (typeof part !== "object") return [];
  const own = [...Object.keys(part.properties ?? {}), ...(part.enum ?? []), part.const];
  return [...own.filter((word) => typeof word === "string"), ...Object.values(part).flatMap(wordsOf)];
}

test("the page on missions names every field and choice of the format", () => {
  const page = read("docs/missions.md");
  const words = new Set(wordsOf(JSON.parse(read("maps/mission.schema.json"))));
  expect(words).toContain("mayEscape");
  expect([...words].filter((word) => !page.includes(`\`${word}\``))).toEqual([]);
});

test("the page on the architecture names every folder of the source", () => {
  const page = read("docs/architecture.md");
  const files = readdirSync("src", { recursive: true }).filter((path) => /\.(ts|css)$/.test(path));
  const folders = new Set(files.map((path) => basename(dirname(path))).filter((name) => name !== "."));
  expect([...folders].filter((name) => !new RegExp(`[\`/]${name}/?\``).test(page))).toEqual([]);
});

test("every link in the docs leads to a file", () => {
  const pages = readdirSync("docs").filter((name) => name.endsWith(".md"));
  const targets = ["README.md", ...pages.map((name) => join("docs", name))].flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, link]) => join(dirname(page), link)),
  );
  expect(targets.filter((path) => !existsSync(path))).toEqual([]);
});
