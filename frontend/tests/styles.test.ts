import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

// A sheet stays in the page when the room goes on to another game, and the last `@keyframes` of a name wins.
test("no two animations have the same name", () => {
  const names = readdirSync("src", { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".css"))
    .flatMap((path) => readFileSync(`src/${path}`, "utf8").match(/@keyframes \S+/g) ?? []);
  expect(names).toContain("@keyframes pop");
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});
