// The Get tests tab.

import { strToU8, zipSync } from "fflate";
import { byId, fill, make } from "./dom.ts";
import { draft, keep } from "./draft.ts";
import { explained, perform } from "./workers.ts";
import { say, texts } from "./words.ts";

const [form, seedBox, outcome] = [byId<HTMLFormElement>("generate"), byId<HTMLInputElement>("seed"), byId("generated")];

/** There is no seed if what is typed is not one. */
function chosen(): { recipe: string; seed?: string } {
  const seed = /^\d+$/.test(seedBox.value.trim()) ? BigInt(seedBox.value) : undefined;
  return {
    recipe: String(new FormData(form).get("recipe")),
    seed: seed !== undefined && seed < 1n << 64n ? String(seed) : undefined,
  };
}

function showChoice(): void {
  const { recipe, seed } = chosen();
  keep({ recipe, seed: seedBox.value });
  seedBox.ariaInvalid = String(!seed);
  fill(outcome, !seed && make("span", { className: "wrong" }, say("bad-seed")));
  fill(byId("gen"), `baem gen --recipe ${recipe} --seed ${seed ?? "N"}`);
}

async function generate(): Promise<void> {
  const { recipe, seed } = chosen();
  if (!seed) return seedBox.focus();
  fill(outcome, say("generating"));
  try {
    const files = await perform("basics", { task: "generate", recipe, seed });
    const zip = zipSync(Object.fromEntries(files.map(([name, text]) => [name, strToU8(text)])));
    const [href, download] = [
      URL.createObjectURL(new Blob([zip], { type: "application/zip" })),
      `snake-${recipe}-${seed}.zip`,
    ];
    const link = make(
      "a",
      { href, download },
      say("downloaded", { name: download, tests: files.filter(([name]) => name.endsWith(".in")).length }),
    );
    fill(outcome, link);
    link.click();
  } catch (error) {
    fill(outcome, make("span", { className: "wrong" }, explained(error)));
  }
}

export function setUp(): void {
  for (const [nth, [value, description]] of texts.recipes.entries()) {
    const radio = make("input", { type: "radio", name: "recipe", value, checked: nth === 0 || value === draft.recipe });
    byId("recipes").append(make("label", {}, radio, make("span", {}, make("b", {}, value), description)));
  }
  seedBox.value = draft.seed ?? texts.seed;
  form.oninput = showChoice;
  form.onsubmit = (event) => (event.preventDefault(), generate());
  showChoice();
}
