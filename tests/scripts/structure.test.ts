import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

/** The kernel is AssemblyScript, and is compiled as one. */
const FILES = ["src", "assets"]
  .flatMap((root) => readdirSync(root, { recursive: true }).map((name) => join(root, name)))
  .filter((path) => /\.tsx?$/.test(path) && !path.includes("/kernel/"));
/** Each file's relative imports, those of types and `import()` included. */
const IMPORTS = new Map(
  FILES.map((path) => [
    path,
    [...readFileSync(path, "utf8").matchAll(/(?:from |import\()"(\.[^"]*\.tsx?)"/g)].map(([, to]) =>
      join(dirname(path), to),
    ),
  ]),
);

/** The nodes along one cycle of a graph, or none. */
function findCycle(graph) {
  const done = new Set();
  const visit = (node, path) => {
    if (path.includes(node)) return [...path.slice(path.indexOf(node)), node];
    if (done.has(node)) return [];
    for (const next of graph.get(node) ?? []) {
      const cycle = visit(next, [...path, node]);
      if (cycle.length > 0) return cycle;
    }
    done.add(node);
    return [];
  };
  return [...graph.keys()].map((node) => visit(node, [])).find((cycle) => cycle.length > 0) ?? [];
}

/** Each import, as an edge between the two entries of the deepest folder that holds both its ends. */
function folderGraph() {
  const graph = new Map();
  for (const [from, targets] of IMPORTS) {
    for (const to of targets) {
      const [a, b] = [from, to].map((path) => path.replace(/^src\//, "").split("/"));
      const depth = a.findIndex((part, index) => part !== b[index]) + 1;
      const [source, target] = [a, b].map((parts) => parts.slice(0, depth).join("/"));
      graph.set(source, new Set(graph.get(source)).add(target));
    }
  }
  return graph;
}

test("a cycle is found where there is one", () => {
  expect(
    findCycle(
      new Map([
        ["a", ["b"]],
        ["b", ["c"]],
        ["c", ["b"]],
      ]),
    ),
  ).toEqual(["b", "c", "b"]);
});

test("no files import each other in a circle, even for types", () => {
  expect(findCycle(IMPORTS)).toEqual([]);
});

test("no folders import each other in a circle, at any depth", () => {
  expect(findCycle(folderGraph())).toEqual([]);
});
