import "fake-indexeddb/auto";
import { expect, test } from "vitest";
import { openMissionLink } from "../../src/app/contest/open-link.ts";
import { EditorScreens } from "../../src/app/editor/editor-screens.ts";
import { fragmentFor, readFragment } from "../../src/content/sharing/mission-link.ts";
import { shippedMissions } from "../../src/content/shipped-missions.ts";
import { idleCommand } from "../../src/game/state/command.ts";
import { headless, RACE, until } from "./headless.ts";

async function flyOut(game, forward = 1) {
  await until(() => game.screens.name === "flight");
  while (game.screens.name === "flight") game.screens.step({ ...idleCommand(), forward });
}

function editorOf(game) {
  const editors = new EditorScreens(game.screens, game, null, {
    editor: (session) => session,
    hasMouse: () => true,
  });
  return { editors, session: () => game.screens.stack.top.build() };
}

test("a race keeps its best run, measures the next against it, and restarts at once and unasked", async () => {
  const game = headless();
  const { screens } = game;
  screens.openBriefing(RACE);
  await game.loaded();
  const { host } = screens.stack.top;
  screens.fly({ ...RACE, mode: { type: "mission", file: RACE } }, host);
  await flyOut(game);
  const { best } = host;
  screens.restart(screens.stack.top.flight);
  screens.step(idleCommand());
  screens.interrupt("quit");
  expect([screens.name, screens.flightView.world.tick, screens.flightView.hud.rivalSplits]).toEqual([
    "flight",
    0,
    best.ghost.splits,
  ]);
  await flyOut(game, 0.5);
  expect([host.last.win.seconds > best.seconds, host.best]).toEqual([true, best]);
  expect(Object.values(JSON.parse(game.site.items.get("ridgeline.ghosts")).ghosts)).toEqual([best.ghost]);
});

test("a friend's link stores nothing, even when it is won, until it is kept", async () => {
  const game = headless();
  await openMissionLink(
    fragmentFor({ file: RACE, win: { seconds: 9, difficulty: "hard" } }),
    game.screens,
    game,
    null,
  );
  const { file, host } = game.screens.stack.top;
  game.screens.fly({ ...file, mode: { type: "mission", file } }, host);
  await flyOut(game);
  expect([host.last.win.seconds < 9, [...game.site.items.keys()]]).toEqual([true, []]);
  await host.keep();
  expect(editorOf(game).editors.drafts).toMatchObject([{ title: "Dash", won: { win: { seconds: 9 } } }]);
});

test("a link that is cut short says so on the title", async () => {
  const game = headless();
  await openMissionLink("#mission=1.wo.JPf", game.screens, game, null);
  expect([game.screens.stack.top.name, ...game.screens.problems]).toEqual([
    "title",
    expect.stringContaining("cut short"),
  ]);
});

test("the maker's win from the start sets the par and marks the link, until the course changes", async () => {
  globalThis.location ??= { href: "https://example.test/game/?seed=1" };
  const game = headless();
  const { editors, session } = editorOf(game);
  await editors.openCopy(RACE);
  const open = session();
  open.fly({ x: 1000, z: 850 });
  await flyOut(game);
  expect([game.screens.stack.top.name, open.win, editors.drafts]).toEqual(["editor", undefined, []]);
  open.fly();
  await flyOut(game);
  const { link } = await open.share();
  const { file, win } = readFragment(new URL(link).hash);
  expect([link.split("#")[0], file.medalSeconds.gold, win.ghost.splits.length]).toEqual([
    "https://example.test/game/",
    win.seconds,
    2,
  ]);
  open.editor.edit((file) => Object.assign(file, { title: "Other" }));
  expect(open.win).toEqual(win);
  open.editor.edit((file) => Object.assign(file.start, { z: 990 }));
  expect([open.win, game.progress.progress.missions]).toEqual([undefined, {}]);
});

test("each shipped mission, and one with faults, is the same once it is saved and opened again", async () => {
  const game = headless();
  const { editors, session } = editorOf(game);
  game.assets.request = () => {};
  for (const file of [...shippedMissions(), { ...RACE, title: "", objectives: [] }]) {
    await editors.openCopy(file);
    const { editor } = session();
    editor.edit((draft) => Object.assign(draft, { epilogue: "Changed" }));
    editor.undo();
    await editors.openDraft(editors.drafts.find(({ title }) => title === file.title));
    expect([session().editor === editor, session().editor.file]).toEqual([false, file]);
  }
});
