import { expect, test } from "vitest";
import { MenuStack } from "../../src/app/screens/menu-stack.ts";

function logged() {
  const log = [];
  const stack = new MenuStack(() => log.push(`top ${stack.top?.name}`));
  return { log, stack, screen: (name) => ({ name, onClose: () => log.push(`closed ${name}`) }) };
}

test("pop closes the top screen, but never the bottom one", () => {
  const { log, stack, screen } = logged();
  stack.set(screen("title"));
  stack.push(screen("settings"));
  stack.pop();
  stack.pop();
  expect(log).toEqual(["top title", "top settings", "closed settings", "top title", "top title"]);
});

test("set closes only the screens that it leaves out", () => {
  const { log, stack, screen } = logged();
  const title = screen("title");
  stack.set(title, screen("campaign"));
  stack.set(title, screen("progress"));
  stack.set();
  expect(log).toEqual([
    "top campaign",
    "closed campaign",
    "top progress",
    "closed title",
    "closed progress",
    "top undefined",
  ]);
});

test("pushAndWait resolves when its own screen closes, and not when one above it does", async () => {
  const { log, stack, screen } = logged();
  stack.set(screen("title"));
  const waiting = stack.pushAndWait(screen("settings")).then(() => log.push("resumed"));
  stack.push(screen("controls"));
  stack.pop();
  await new Promise(setImmediate);
  expect(log).not.toContain("resumed");
  stack.pop();
  await waiting;
  expect(log.slice(-3)).toEqual(["closed settings", "top title", "resumed"]);
});
