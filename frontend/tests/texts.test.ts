import { expect, test } from "vitest";
import { FACES } from "../src/base/art/animals";
import { da as frontDa } from "../src/games/farvekaos/page/da";
import { en as frontEn } from "../src/games/farvekaos/page/en";
import { ERROR_CODES } from "../src/protocol";
import { da } from "../src/house/texts/da";
import { en } from "../src/house/texts/en";

/** Every text by its path. One that takes values is given marks that can be looked for. */
function flatten(texts: unknown, path = ""): [string, string][] {
  if (typeof texts === "string") return [[path, texts]];
  if (typeof texts === "function") {
    const values = path.endsWith("wonGame")
      ? [["«1»", "«2»"]]
      : ["«1»", path.endsWith("faster") ? 120 : "«2»"];
    return [[path, (texts as (...values: unknown[]) => string)(...values)]];
  }
  return Object.entries(texts as object).flatMap(([key, text]) => flatten(text, `${path}.${key}`));
}

const danish = new Map(flatten({ game: da, front: frontDa }));
const english = new Map(flatten({ game: en, front: frontEn }));

test("both languages have the same texts, and none is empty", () => {
  expect([...english.keys()].sort()).toEqual([...danish.keys()].sort());
  expect([...danish, ...english].filter(([, text]) => !text.trim())).toEqual([]);
});

test("both use the same values, and mark the same rules as ours", () => {
  const marks = (text = "") => [...new Set(text.match(/«\d»|^\*/g))].sort();
  for (const [path, text] of danish) expect(marks(english.get(path)), path).toEqual(marks(text));
});

test("nothing is left untranslated", () => {
  const same = [...danish].filter(([path, text]) => english.get(path) === text).map(([, text]) => text);
  expect(same.sort()).toEqual(["Kaos!", "Menu", "Panda", "iPad", "«1»: Kaos!"]);
});

test.each([da, en])("every error code has a sentence, and every animal a name", (texts) => {
  expect(Object.keys(texts.errors).sort()).toEqual([...ERROR_CODES].sort());
  for (const sentence of Object.values(texts.errors)) expect(sentence).toMatch(/^\p{Lu}.+ .+[.!]$/u);
  expect(new Set(texts.animals).size).toBe(FACES.length);
});

test("a margin is written as the language writes numbers, and never as zero", () => {
  expect(da.race.faster("Freja", 120)).toBe("Freja var 0,12 s hurtigere.");
  expect(en.race.faster("Freja", 3)).toBe("Freja was 0.003 s faster.");
  expect(da.race.faster("Freja", 0)).toContain("Dødt løb");
});
