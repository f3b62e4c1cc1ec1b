// The line that says what is being done, with its progress bar and the button that stops it.

import { button, make } from "./dom.ts";
import type { Progress } from "./workers.ts";
import { say } from "./words.ts";

const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);

export class Status {
  #text = make("span");
  #bar = make("progress");
  /** What goes on between builds and counts. */
  #stage = "";
  #running?: AbortController;
  element = make(
    "div",
    { className: "status", hidden: true },
    this.#text,
    this.#bar,
    button(say("stop"), () => this.stop()),
  );

  /** Stops the work that is under way, and returns the signal for the next. */
  begin(): AbortSignal {
    this.stop();
    this.#running = new AbortController();
    this.#stage = say("running");
    this.#say(say("starting"));
    this.element.hidden = false;
    return this.#running.signal;
  }

  /** Returns false if newer work has taken over since `signal` was given. */
  finish(signal: AbortSignal): boolean {
    const isLatest = signal === this.#running?.signal;
    if (isLatest) this.element.hidden = true;
    return isLatest;
  }

  stop(): void {
    this.#running?.abort();
  }

  show(progress: Progress): void {
    if ("download" in progress) {
      const { done, total } = progress.download;
      this.#say(say("downloading", { done: megabytes(done), total: megabytes(total) }), done / total);
    } else if ("count" in progress) {
      const { work, done, total } = progress.count;
      this.#say(`${work}: ${done} / ${total}`, done / total);
    } else if ("know" in progress) {
      const { part, view } = progress.know;
      this.#stage = part === "verdict" ? (view.verdict === "AC" ? say("running") : say("shrinking")) : say("seeking");
      this.#say(this.#stage);
    } else if ("building" in progress) {
      this.#say(progress.building ? say("building") : this.#stage);
    } else {
      this.#say(say("starting"));
    }
  }

  #say(text: string, share = NaN): void {
    this.#text.textContent = this.#bar.ariaLabel = text;
    if (Number.isFinite(share)) this.#bar.value = share;
    else this.#bar.removeAttribute("value");
  }
}
