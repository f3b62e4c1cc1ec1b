// The modules that tools/bundle.ts makes up, and the files that it loads as text.

declare module "generated:node" {
  /** The script that sandbox/node/ is bundled into. */
  export const library: string;
}

declare module "generated:page" {
  type Texts = {
    statement: string;
    recipes: [name: string, description: string][];
    seed: string;
    phrases: { copied: string; selected: string };
    players: { single: string; double: string };
  };
  /** The script of the frame that holds the workers, and the policy that confines it. */
  export const frame: { script: string; policy: string };
  /** The address of the repository that the page was built from. It may be empty. */
  export const source: string;
  export const texts: Record<"en" | "ko", Texts>;
  /** The files of each worker. The first is its script. */
  export const kits: Record<
    "basics" | "python" | "javascript" | "clang" | "clang-streams" | "clang-all",
    { name: string; path: string; size: number }[]
  >;
}

declare module "generated:files" {
  export const shell: { url: string; revision: string | null }[];
  export const kits: Record<string, string[]>;
}

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "*.h" {
  const text: string;
  export default text;
}

declare module "*.ftl" {
  const text: string;
  export default text;
}

declare module "*.css" {}

declare module "pyodide/pyodide.asm.mjs" {
  const create: never;
  export default create;
}
