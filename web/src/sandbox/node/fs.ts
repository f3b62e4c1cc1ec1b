// The parts of `fs` and `path` with which a solution reads its input and prints.

import { Buffer } from "buffer";
import { host, partial } from "./host.ts";
import { Readable } from "./streams.ts";
import { setImmediate } from "./timers.ts";

export const HOME = "/home/baem";
type Place = string | number;
type Part = { offset?: number; length?: number };
type Options = BufferEncoding | { encoding?: BufferEncoding };

/** The open files by their descriptors, each with the bytes that are still unread. */
const opened: { name: string; left?: Buffer }[] = ["stdin", "stdout", "stderr"].map((it) => ({ name: `/dev/${it}` }));

const encodingOf = (options?: Options) => (typeof options === "string" ? options : options?.encoding);
const nameOf = (path: string) =>
  resolve(path)
    .replace(/^\/(?:dev|proc\/self)\/fd\/([012])$/, (_, descriptor) => opened[descriptor].name)
    .replace(`${HOME}/`, "");

function contents(path: string): Buffer {
  const text = host.read(nameOf(path));
  if (typeof text === "string") return Buffer.from(text);
  throw Object.assign(new Error(`ENOENT: no such file or directory, open '${path}'`), { code: "ENOENT" });
}

/** Reads up to `most` bytes from an open file. */
export function take(descriptor: number, most = Infinity): Buffer {
  const file = opened[descriptor];
  const left = file.left ?? contents(file.name);
  file.left = left.slice(Math.min(most, left.length));
  return left.slice(0, Math.min(most, left.length));
}

function openSync(path: string, mode: unknown = "r"): number {
  return opened.push({ name: nameOf(path), left: /[wa]/.test(String(mode)) ? undefined : contents(path) }) - 1;
}

function readFileSync(place: Place, options?: Options): Buffer | string {
  const bytes = typeof place === "number" ? take(place) : contents(place);
  return encodingOf(options) ? bytes.toString(encodingOf(options)) : bytes;
}

function readSync(descriptor: number, into: Uint8Array, start?: number | Part | null, most?: number): number {
  const { offset = 0, length = into.length - offset } =
    (typeof start === "number" ? { offset: start, length: most } : start) ?? {};
  return take(descriptor, length).copy(into, offset);
}

export function writeSync(place: Place, data: string | Uint8Array): number {
  if (typeof data !== "string" && !(data instanceof Uint8Array)) {
    throw new TypeError(
      `The data to write must be of type string or an instance of Buffer. Received type ${typeof data}`,
    );
  }
  host.write(
    typeof place === "number" ? opened[place].name : nameOf(place),
    typeof data === "string" ? data : Buffer.from(data).toString(),
  );
  return data.length;
}

function readFile(place: Place, ...rest: unknown[]): void {
  const done = rest.pop() as (error: unknown, data?: Buffer | string) => void;
  setImmediate(() => {
    let data;
    try {
      data = readFileSync(place, rest[0] as Options);
    } catch (error) {
      return done(error);
    }
    done(null, data);
  });
}

export const promises = partial("fs.promises", {
  readFile: async (place: Place, options?: Options) => readFileSync(place, options),
});

export const fs = {
  promises,
  openSync,
  closeSync() {},
  existsSync: (path: string): boolean => typeof host.read(nameOf(path)) === "string",
  readFile,
  readFileSync,
  readSync,
  createReadStream(path: string, options?: Options & { fd?: number }): Readable {
    const descriptor = options?.fd ?? openSync(path);
    return partial("fs.ReadStream", new Readable(() => take(descriptor), encodingOf(options)));
  },
  writeSync,
  writeFileSync: writeSync,
  appendFileSync: writeSync,
};

function join(...parts: string[]): string {
  const kept: string[] = [];
  for (const part of parts.join("/").split("/")) {
    if (part === ".." && kept.length > 0 && kept.at(-1) !== "..") kept.pop();
    else if (part !== "" && part !== ".") kept.push(part);
  }
  return (parts[0]?.startsWith("/") ? "/" : "") + kept.join("/");
}

function resolve(...parts: string[]): string {
  const all = [HOME, ...parts];
  return join(...all.slice(all.findLastIndex((part) => part.startsWith("/"))));
}

export const path = { sep: "/", join, resolve, dirname: (name: string): string => join(name, "..") };
