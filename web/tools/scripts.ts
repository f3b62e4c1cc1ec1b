// Bundles the page's scripts.

import { build, type BuildOptions, type Plugin } from "esbuild";

/** Every file that went into a script, so that each package's licence is given. */
export const sources = new Set<string>();

/** Bundles a script. `values` are the exports of the modules `generated:NAME` that it imports. */
export async function bundle(
  entry: string,
  values: Record<string, object> = {},
  options: BuildOptions = {},
): Promise<string[]> {
  const generated: Plugin = {
    name: "generated",
    setup(on) {
      on.onResolve({ filter: /^generated:/ }, ({ path }) => ({ path: path.split(":")[1], namespace: "generated" }));
      on.onLoad({ filter: /./, namespace: "generated" }, ({ path }) => ({
        contents: JSON.stringify(values[path]),
        loader: "json",
      }));
    },
  };
  const { outputFiles, metafile } = await build({
    entryPoints: [`src/${entry}.ts`],
    outdir: "dist",
    bundle: true,
    minify: true,
    charset: "utf8",
    target: "es2022",
    loader: { ".py": "text", ".h": "text", ".ftl": "text" },
    // The runtimes can also run in Node, and look for their files beside themselves. Neither happens here.
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"file:///"', "process.env.NODE_ENV": '"production"' },
    plugins: [generated],
    ...options,
    write: false,
    metafile: true,
  });
  for (const path of Object.keys(metafile.inputs)) sources.add(path);
  return outputFiles.map((file) => file.text);
}

/** The imitation of Node that runs inside QuickJS. */
export async function nodeLibrary(): Promise<string> {
  // Node's own formatting of values looks at `Atomics` when it loads, and QuickJS has none.
  const [library] = await bundle("sandbox/node/main", {}, { external: [], banner: { js: "globalThis.Atomics = {};" } });
  return library;
}
