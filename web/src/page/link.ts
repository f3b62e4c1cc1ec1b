// An input in the part of a link after `#`, which a browser does not send to the server.

import type { Typed } from "../protocol.ts";

/** Line ends become `/` and spaces `_`, which chat programs leave alone. */
export function linkTo({ input, ties }: Typed): string {
  const short = encodeURIComponent(input.trimEnd())
    .replaceAll("_", "%5F")
    .replaceAll("%20", "_")
    .replaceAll("%0A", "/");
  return `#input=${short}${ties ? "&ties" : ""}`;
}

export function typedIn(hash: string): Typed | undefined {
  const fields = new URLSearchParams(hash.slice(1).replaceAll("_", " ").replaceAll("/", "\n"));
  const input = fields.get("input");
  return input ? { input, ties: fields.has("ties") } : undefined;
}

/** The whole address, without a choice of locale, so that each reader gets their own. */
export const shared = (typed: Typed): string => location.origin + location.pathname + linkTo(typed);
