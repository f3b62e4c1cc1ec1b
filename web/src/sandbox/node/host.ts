// What javascript.ts gives to the code in this folder, which runs inside QuickJS.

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

/** `object`, except that asking for a member which it does not have gives up in that way. */
export function partial<T extends object>(name: string, object: T): T {
  const isHarmless = (key: string) => /^(then|toJSON|default|_.*)$/.test(key);
  return new Proxy(object, {
    get: (_, key, self) =>
      typeof key === "symbol" || key in object || isHarmless(key)
        ? Reflect.get(object, key, self)
        : lack(`${name}.${key}`),
  });
}
