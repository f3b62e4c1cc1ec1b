// The event loop's queue. Time is only imagined: timers fire in their order, and nothing waits.

type Work = (...words: unknown[]) => void;
type Timer = { at: number; work: () => void; unref: () => Timer };

const timers: Timer[] = [];
let now = 0;

function schedule(timer: Timer, ms: number): Timer {
  timer.at = now + (Number(ms) || 0);
  timers.splice(timers.findLastIndex((it) => it.at <= timer.at) + 1, 0, timer);
  return timer;
}

export function setTimeout(work: Work, ms = 0, ...words: unknown[]): Timer {
  const timer: Timer = { at: 0, work: () => work(...words), unref: () => timer };
  return schedule(timer, ms);
}

export function setInterval(work: Work, ms = 0, ...words: unknown[]): Timer {
  const timer = setTimeout(() => {
    schedule(timer, Math.max(1, ms));
    work(...words);
  }, ms);
  return timer;
}

export const setImmediate = (work: Work, ...words: unknown[]): Timer => setTimeout(work, 0, ...words);

export function clear(timer: Timer): void {
  if (timers.includes(timer)) timers.splice(timers.indexOf(timer), 1);
}

/** Takes the next timer's work off the queue. There is none when the program is over. */
export function next(): (() => void) | undefined {
  const timer = timers.shift();
  now = timer?.at ?? now;
  return timer?.work;
}
