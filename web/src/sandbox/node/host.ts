// What quickjs.ts gives to the code in this folder, which runs inside QuickJS.

type Host = {
  read(path: string): string | undefined;
  write(path: string, text: string): void;
  exit(status: string): void;
  lack(name: string): void;
  start?: (main: (...words: unknown[]) => void) => void;
  step?: () => void;
};

export const host = (globalThis as unknown as { baemHost: Host }).baemHost;
Reflect.deleteProperty(globalThis, "baemHost");

/** A run that has ended has only a few steps left, and using them up is what stops it. */
function halt(): never {
  for (;;);
}

export function exit(status: number): never {
  host.exit(String(status));
  halt();
}

/** Gives up on a program that needs a part of Node which is not here. It gets no verdict. */
export function lack(name: string): never {
  host.lack(name);
  halt();
}

/**
 * Stands for such a part, and gives up only when it is used. Editors add imports by themselves, such
 * as `const { dir } = require("console")` when a variable is called `dir`, and those do no harm.
 */
export function placeholder(name: string): object {
  const use = () => lack(name);
  return new Proxy(function () {}, { get: use, set: use, apply: use, construct: use });
}

/**
 * Makes `object` call `missing` when it is asked for a member that it does not have. The proxy
 * becomes its prototype, because a method that is called on a proxy cannot read private fields.
 */
export function partial<T extends object>(name: string, object: T, missing: (name: string) => unknown = lack): T {
  const isHarmless = (key: string) => /^(then|toJSON|default|_.*)$/.test(key);
  const inherited = new Proxy(Object.create(Object.getPrototypeOf(object)), {
    get: (usual, key, self) =>
      typeof key === "symbol" || key in usual || isHarmless(key)
        ? Reflect.get(usual, key, self)
        : missing(`${name}.${key}`),
  });
  return Object.setPrototypeOf(object, inherited);
}
