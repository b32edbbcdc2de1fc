import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { shippedTerrain } from "../../scripts/checkout.ts";
import { TERRAIN_IDS } from "../../src/content/catalogue.ts";
import { readMission } from "../../src/content/mission-file.ts";
import { MISSION_FIELD, withoutDefaults } from "../../src/content/schema-fields.ts";
import { shippedMissions } from "../../src/content/shipped-missions.ts";
import { addObjective, append, blankOf, objectiveFor, triggerFor } from "../../src/editor/blanks.ts";
import { Coverage, reachOf } from "../../src/editor/coverage.ts";
import { Editor } from "../../src/editor/editor.ts";
import { copy, move, paste, remove, turn } from "../../src/editor/edits.ts";
import { handlesOf } from "../../src/editor/handles.ts";
import { Shade } from "../../src/editor/shading.ts";
import { COLUMNS, GROUP_STAMPS, unitStamp } from "../../src/editor/stamps.ts";
import { newMission } from "../../src/editor/starter.ts";
import { columnTool, selectTool, stampTool } from "../../src/editor/tools.ts";
import { Trace } from "../../src/editor/trace.ts";
import { UNITS } from "../../src/game/tables/unit-table.ts";
import { hash } from "../../src/math/random.ts";
import { surfaceHit } from "../../src/terrain/ray.ts";
import { surfaceHeight } from "../../src/terrain/terrain.ts";
import { bare, MODELS, PLAIN, reliefOf, startMission } from "../fixtures.ts";

const ASSETS = { terrain: bare(PLAIN), models: MODELS };
const START = readMission(
  JSON.stringify({
    version: 1,
    id: "a",
    title: "A",
    terrain: "valley",
    start: { x: 1000, z: 1500 },
    units: [{ kind: "truck", group: "trucks", x: 1000, z: 1100 }],
    objectives: [{ type: "destroy", text: "Destroy the trucks", groups: ["trucks"] }],
  }),
).file;
const click = (tool, x, z) => tool.press({ x, z, handle: null, adds: false }, () => {}).release?.();
const stamp = (editor, label, x, z) =>
  click(
    stampTool(
      editor,
      GROUP_STAMPS.find((each) => each.label === label),
    ),
    x,
    z,
  );
const group = (editor, name) => handlesOf(editor.file).filter(({ unit }) => unit?.group === name);
const faults = (editor) => editor.findings.map(({ words }) => words);
const outcomeOf = (editor) => {
  const trace = new Trace(startMission({ seed: 1, difficulty: "easy", ...editor.ground }, editor.file));
  trace.fly(() => true);
  return trace.world.seats[0].outcome;
};

function ambush() {
  const editor = new Editor(START, ASSETS);
  const tool = columnTool(editor, COLUMNS[0]);
  click(tool, 900, 900);
  click(tool, 1900, 700);
  editor.edit((file) => addObjective(file, objectiveFor(file, file.units[1], "convoy"), file.start));
  stamp(editor, "Jets", 1500, 200);
  editor.edit((file) => append(file, "triggers", { ...triggerFor("convoy"), send: ["jets"] }));
  return editor;
}

describe("an ambush", () => {
  test("holds back its jets, has no faults, is a valid file, and is won", () => {
    const editor = ambush();
    expect(group(editor, "jets").map(({ unit }) => [unit.reserve, unit.hunts])).toEqual([
      [true, "player"],
      [true, "player"],
    ]);
    expect([editor.file.objectives[1].text, faults(editor)]).toEqual(["Stop the convoy", []]);
    expect(readMission(JSON.stringify(withoutDefaults(editor.file))).file).toEqual(editor.file);
    expect(outcomeOf(editor)).toBe("won");
  });

  test("loses the convoy's route and objective with the convoy, and its trigger becomes a fault", () => {
    const editor = ambush();
    editor.edit((file) => remove(file, group(editor, "convoy")));
    expect([editor.file.routes, editor.file.objectives.map(({ text }) => text)]).toEqual([
      {},
      ["Destroy the trucks", "Destroy the jets"],
    ]);
    expect(faults(editor)).toEqual([
      expect.stringMatching(/^Trigger 1 names "convoy", which is no longer there/),
    ]);
  });

  test("is as it was after its convoy is cut and pasted", () => {
    const editor = ambush();
    const { objectives, triggers, routes } = editor.file;
    editor.select(group(editor, "convoy").map(({ path }) => path));
    const clip = copy(editor.file, editor.selected);
    editor.cut();
    editor.edit((file) => paste(file, clip, clip.middle));
    expect([editor.file, faults(editor)]).toEqual([
      expect.objectContaining({ objectives, triggers, routes }),
      [],
    ]);
  });

  test("takes its road along when the whole convoy is dragged", () => {
    const editor = ambush();
    const [[x, z]] = editor.file.routes["convoy route"].points;
    const [handle] = group(editor, "convoy");
    editor.select(group(editor, "convoy").map(({ path }) => path));
    selectTool(editor).press({ x: 0, z: 0, handle, adds: false }).drag({ x: 50, z: 0 });
    expect(editor.file.routes["convoy route"].points[0]).toEqual([x + 50, z]);
  });

  test("never turns a trigger about a group into one about the player", () => {
    const editor = ambush();
    const when = { type: "spotted", group: "jets" };
    editor.edit((file) => append(file, "triggers", { when }));
    editor.edit((file) => remove(file, group(editor, "jets")));
    expect(editor.file.triggers[1].when).toEqual(when);
  });

  test("pastes a convoy with a group and a route of its own", () => {
    const editor = ambush();
    const clip = copy(editor.file, group(editor, "convoy"));
    editor.edit((file) => paste(file, clip, { x: clip.middle.x, z: clip.middle.z + 300 }));
    const { routes } = editor.file;
    expect(editor.selected.map(({ unit }) => [unit.group, unit.route])).toEqual(
      Array(5).fill(["convoy 2", "convoy route 2"]),
    );
    expect(routes["convoy route 2"].points).toEqual(
      routes["convoy route"].points.map(([x, z]) => [x, z + 300]),
    );
  });
});

test("a drag is one step, and Escape in the middle of one changes nothing", () => {
  const editor = new Editor(START, ASSETS);
  const grab = () =>
    selectTool(editor).press({
      ...group(editor, "trucks")[0],
      handle: group(editor, "trucks")[0],
      adds: false,
    });
  grab().drag({ x: 0, z: 0 });
  editor.cancel();
  expect([editor.file, editor.canUndo]).toEqual([START, false]);
  const gesture = grab();
  for (const x of [900, 10, -20]) gesture.drag({ x, z: 1100 });
  gesture.release();
  expect(editor.file.units[0].x).toBe(5100);
  editor.undo();
  expect([editor.file, editor.canUndo]).toEqual([START, false]);
});

test("any edits of a shipped mission can be checked, undone and redone, and leave the original alone", () => {
  const edits = [
    (file, some) => move(file, some, 333, -71),
    (file, some) => turn(file, some, 40),
    (file, some) => remove(file, some),
    (file, some, before) => copy(before, some) && paste(file, copy(before, some), some[0]),
    (file, [site]) => unitStamp("tank", "").put(file, { ...site, heading: 1 }),
  ];
  const steps = fc.array(fc.tuple(fc.constantFrom(...edits), fc.nat(), fc.integer({ min: 1, max: 40 })), {
    minLength: 1,
    maxLength: 6,
  });
  fc.assert(
    fc.property(fc.constantFrom(...shippedMissions()), steps, (original, steps) => {
      const text = JSON.stringify(original);
      const editor = new Editor({ ...original, yards: [] }, ASSETS);
      const first = editor.file;
      for (const [edit, from, count] of steps) {
        const [before, all] = [editor.file, handlesOf(editor.file)];
        editor.edit((file) => edit(file, all.slice(from % all.length).slice(0, count), before));
        for (const finding of editor.findings) editor.goTo(finding);
      }
      const last = editor.file;
      while (editor.canUndo) editor.undo();
      expect(editor.file).toBe(first);
      while (editor.canRedo) editor.redo();
      expect([editor.file, JSON.stringify(original)]).toEqual([last, text]);
    }),
    { numRuns: 25 },
  );
});

test("every group stamp stands without a fault", () => {
  for (const { label } of GROUP_STAMPS) {
    const editor = new Editor(START, ASSETS);
    stamp(editor, label, 2000, 2000);
    expect([label, faults(editor), editor.selected.length > 1]).toEqual([label, [], true]);
  }
});

test("every type of objective and of trigger can be begun, and then checked", () => {
  const { objectives, triggers } = MISSION_FIELD.entries;
  const { when } = triggers.item.entries;
  const editor = new Editor(START, ASSETS);
  editor.edit((file) => {
    for (const type of Object.keys(objectives.item.options)) append(file, "objectives", { type, text: type });
    for (const type of Object.keys(when.options))
      append(file, "triggers", { when: blankOf(when, file.start, { type }) });
  });
  expect(faults(editor)).toContain("Objective 2: groups is empty.");
  expect(faults(editor).filter((words) => /Invalid|undefined/.test(words))).toEqual([]);
});

test("all faults are listed, each with its place", () => {
  const editor = new Editor(START, { ...ASSETS, terrain: bare(reliefOf(() => -5)) });
  editor.edit((file) => append(file, "units", { kind: "tank", route: "none" }, { x: 7, z: 9 }));
  expect(editor.findings.map(({ handle }) => handle.x).sort()).toEqual([1000, 7, 7]);
});

test("the shading agrees with the game's own line of sight, and goes with its unit", async () => {
  const terrain = await shippedTerrain("valley");
  const unit = { kind: "launcher", x: 1730, z: 2255 };
  const coverage = new Coverage(terrain, 40);
  coverage.update([unit], () => true);
  const eye = [unit.x, surfaceHeight(terrain, unit.x, unit.z) + UNITS.launcher.halfHeightMetres, unit.z];
  const { sight } = reachOf(unit, 40);
  const sites = Array.from({ length: 1000 }, (_, at) =>
    [Math.sin(at), Math.cos(at)].map((side) => side * sight * Math.sqrt(hash(at))),
  );
  const agrees = ([east, south]) => {
    const [x, z] = [unit.x + east, unit.z + south];
    const isClear = surfaceHit(terrain, eye, [east, surfaceHeight(terrain, x, z) + 40 - eye[1], south]) > 1;
    return isClear === (coverage.shadeAt(x, z) !== Shade.none);
  };
  expect(sites.filter(agrees).length).toBeGreaterThan(900);
  coverage.update([], () => true);
  expect(coverage.shadeAt(unit.x + 30, unit.z)).toBe(Shade.none);
});

test.each(TERRAIN_IDS)("a new mission and a new race on %s have no faults, and are won", async (id) => {
  const assets = { terrain: await shippedTerrain(id), models: MODELS };
  for (const type of ["mission", "race"]) {
    const editor = new Editor(newMission(id, assets, type, 1), assets);
    expect([type, faults(editor), outcomeOf(editor)]).toEqual([type, [], "won"]);
  }
});
