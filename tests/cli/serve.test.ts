import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, expect, test } from "vitest";
import { serve } from "../../src/cli/serve.ts";

const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const folder = mkdtempSync(join(tmpdir(), "ridgeline-"));
for (const name of ["index.html", "sw.js", "letters.txt"]) writeFileSync(join(folder, name), LETTERS);
const { address } = await serve(folder, { port: 0 });
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  ["bytes=0-0", 206, "bytes 0-0/26", "a"],
  ["bytes=3-5", 206, "bytes 3-5/26", "def"],
  ["bytes=-10", 206, "bytes 16-25/26", "qrstuvwxyz"],
  ["bytes=24-", 206, "bytes 24-25/26", "yz"],
  ["bytes=24-99", 206, "bytes 24-25/26", "yz"],
  ["bytes=26-", 416, "bytes */26", ""],
  ["bytes=9-3", 200, null, LETTERS],
  ["lines=1-2", 200, null, LETTERS],
])("the range %s is answered with %i", async (range, ...expected) => {
  const response = await fetch(`${address}letters.txt`, { headers: { range } });
  expect([response.status, response.headers.get("content-range"), await response.text()]).toEqual(expected);
});

test.each([
  ["GET /missing", "localhost"],
  ["GET /%", "localhost"],
  ["GET /%00", "localhost"],
  ["GET //", "localhost"],
  ["GET /index.html/more", "localhost"],
  [`GET /${"long".repeat(99)}`, "localhost"],
  ["GET http://[", "localhost"],
  ["OPTIONS *", "localhost"],
  ["TRACE /", "localhost"],
  ["POST /", "localhost"],
  ["GET /missing", "not a host"],
  ["GET /a/../missing", "localhost:99999"],
  ["nonsense", ""],
])("%s for %j is refused, and the next request is served", async (line, host) => {
  const socket = connect(Number(new URL(address).port), "127.0.0.1");
  socket.write(`${line} HTTP/1.1\r\nHost: ${host}\r\nConnection: close\r\n\r\n`);
  expect(await text(socket)).toMatch(/^HTTP\/1.1 4\d\d/);
  expect(await (await fetch(address)).text()).toBe(LETTERS);
});
