// Starts the service worker, and offers the next version of the page once all of it has arrived.

import { Workbox } from "workbox-window";
import { button, byId, fill } from "./dom.ts";
import { say } from "./words.ts";

const worker = navigator.serviceWorker && new Workbox("offline.js");

/** A file that is gone from the server may have been replaced by a new version. */
export const lookForNext = (): void => void worker?.update().catch(() => undefined);

export function setUp(): void {
  worker?.addEventListener("waiting", () => {
    // Every tab changes over, since the old version's files are then dropped. Each keeps its draft.
    worker.addEventListener("controlling", () => location.reload());
    fill(
      byId("version"),
      say("new-version"),
      " ",
      button(say("take-version"), () => worker.messageSkipWaiting()),
    );
  });
  // WebKit does not look for a new version on each visit by itself.
  worker?.register().then(lookForNext, () => undefined);
}
