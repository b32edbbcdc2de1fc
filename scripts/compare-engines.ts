/** `npm run test:engines [-- WORDS]`: flies every mission and a Hunt in V8 and JavaScriptCore, and compares hashes. */
import { flyIn } from "./engines.ts";

for (const flights of ["--all", "hunt"]) {
  const words = [flights, ...process.argv.slice(2)];
  const [v8, javaScriptCore] = await Promise.all([flyIn("v8", ...words), flyIn("javaScriptCore", ...words)]);
  for (const [index, { mission, outcome, hash }] of v8.results.entries()) {
    const other = javaScriptCore.results[index]?.hash;
    console.log(
      `${mission}: ${outcome}, ${hash} in V8, ${other === hash ? "the same" : other} in JavaScriptCore`,
    );
    if (other !== hash) process.exitCode = 1;
  }
}
