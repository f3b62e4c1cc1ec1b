// Draws a recorded trace. The rules of the game are not here.

const ZOOM_CELLS = 24;
const fill = (phrase, values) => phrase.replace(/[{](\w+)[}]/g, (_, name) => values[name]);

/** The right game at one second: the head, the body with the tail first, the apples, any crash, and the heading. */
function rightState(game, second) {
  const alive = Math.min(second, game.answer - 1);
  const [row, col, length, heading] = game.frames[alive];
  const apples = game.apples.filter(([, , eatenAt]) => eatenAt === null || eatenAt > alive);
  return [[row, col], game.frames.slice(alive + 1 - length, alive + 1), apples, second > alive && game.crash, heading];
}

function draw(canvas, game, [[headRow, headCol], body, apples, crash, heading], zoomed) {
  const size = Math.round(canvas.clientWidth * devicePixelRatio);
  if (canvas.width !== size) canvas.width = canvas.height = size;
  const pen = canvas.getContext("2d");
  const style = getComputedStyle(canvas);
  const use = (name) => (pen.fillStyle = pen.strokeStyle = style.getPropertyValue(name));

  const shown = zoomed ? Math.min(game.side, ZOOM_CELLS) : game.side;
  const first = (head) => Math.max(1, Math.min(head - (shown >> 1), game.side - shown + 1));
  const [top, left] = [first(headRow), first(headCol)];
  // One unit is a cell, and a cell's centre is at its column and row.
  const margin = Math.max(0.6, shown / 22);
  const unit = size / (shown + 2 * margin);
  pen.setTransform(unit, 0, 0, unit, (margin + 0.5 - left) * unit, (margin + 0.5 - top) * unit);
  const disc = (row, col, radius) => {
    pen.beginPath();
    pen.arc(col, row, radius, 0, 2 * Math.PI);
    pen.fill();
  };
  const stroke = (points, width) => {
    pen.lineWidth = width;
    pen.beginPath();
    for (const [row, col] of points) pen.lineTo(col, row);
    pen.stroke();
  };

  use("--wall");
  pen.fillRect(-9, -9, game.side + 20, game.side + 20);
  use("--cell");
  pen.fillRect(0.5, 0.5, game.side, game.side);
  use("--line");
  for (let line = 1.5; line < game.side && shown <= 50; line++) {
    stroke([[line, 0.5], [line, game.side + 0.5]], devicePixelRatio / unit);
    stroke([[0.5, line], [game.side + 0.5, line]], devicePixelRatio / unit);
  }
  use("--apple");
  for (const [row, col] of apples) disc(row, col, shown > 50 ? 0.5 : 0.3);
  pen.lineCap = pen.lineJoin = "round";
  use("--snake");
  // A program's snake may be in pieces, so only neighbouring cells are joined.
  body.forEach(([row, col], nth) => {
    const [nextRow, nextCol] = body[nth + 1] ?? [row, col];
    disc(row, col, 0.3);
    if (Math.abs(nextRow - row) + Math.abs(nextCol - col) === 1) stroke([[row, col], [nextRow, nextCol]], 0.6);
  });
  use("--head");
  disc(headRow, headCol, shown > 50 ? 0.7 : 0.42);
  if (heading !== undefined) {
    pen.save();
    pen.translate(headCol, headRow);
    pen.rotate((heading * Math.PI) / 2);
    use("--card");
    stroke([[-0.17, -0.05], [0, 0.14], [0.17, -0.05]], 0.09);
    pen.restore();
  }

  // Numbers go on the rim, each with a plate, since the rim may be wall or board.
  const every = Math.ceil(shown / 12);
  const rim = 0.5 + margin / 2;
  use("--wall");
  pen.globalAlpha = 0.85;
  pen.fillRect(left - 0.5 - margin, top - 0.5 - margin, shown + 2 * margin, margin);
  pen.fillRect(left - 0.5 - margin, top - 0.5, margin, shown + margin);
  pen.globalAlpha = 1;
  pen.save();
  pen.scale(1 / unit, 1 / unit);
  pen.fillStyle = "#fff";
  pen.font = `${Math.min(margin * 0.55 * unit, 16 * devicePixelRatio)}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  for (let nth = 0; nth < shown; nth++) {
    if ((left + nth) % every === 0) pen.fillText(left + nth, (left + nth) * unit, (top - rim) * unit);
    if ((top + nth) % every === 0) pen.fillText(top + nth, (left - rim) * unit, (top + nth) * unit);
  }
  pen.restore();

  if (crash) {
    const inside = (at) => Math.max(0.25, Math.min(at, game.side + 0.75));
    const [row, col] = crash.map(inside);
    const arm = Math.max(0.2, shown / 70);
    for (const [colour, width] of [["--card", 1.1 * arm], ["--apple", 0.6 * arm]]) {
      use(colour);
      stroke([[row - arm, col - arm], [row + arm, col + arm]], width);
      stroke([[row - arm, col + arm], [row + arm, col - arm]], width);
    }
  }
}

/** Makes the player in `root` show `game`. It obeys the keys that are pressed within `keySource`. */
export function mount(root, game, phrases, keySource) {
  const part = (selector) => root.querySelector(selector);
  const [canvas, scrub, speed, list] = ["canvas", ".scrub", ".speed", ".events"].map(part);
  let second = 0;
  let frame = null;
  // The program's snake may outlive the right one.
  const last = (scrub.max = Math.max(game.answer, (game.own?.states.length ?? 0) - 1));
  const parting = game.own?.second ?? Infinity;
  if (parting <= last) {
    const later = game.events.findLastIndex(([at]) => at < parting) + 1;
    game.events.splice(later, 0, [parting, phrases.parts, "parting"]);
  }
  const announce = (mode) => root.querySelectorAll(".caption").forEach((it) => (it.ariaLive = mode));

  const buttons = game.events.map(([at, story, look]) => {
    const button = list.appendChild(document.createElement("li")).appendChild(document.createElement("button"));
    button.appendChild(document.createElement("b")).textContent = at;
    button.append(story);
    button.className = look ?? "";
    button.onclick = () => jump(at);
    // The keys [ and ] go through the events, so Tab does not have to.
    button.tabIndex = -1;
    return button;
  });

  function show(wanted) {
    second = Math.max(0, Math.min(wanted, last));
    const [row, col, length, heading] = game.frames[Math.min(second, game.answer - 1)];
    const latest = game.events.findLastIndex(([at]) => at <= second);
    const [at, story] = game.events.findLast(([when, , look]) => when <= second && !look);
    const plain = fill(phrases.moves[heading], { cell: `(${row}, ${col})` });
    part(".clock").textContent = fill(second > game.answer ? phrases.overtime : phrases.clock, { second, answer: game.answer });
    part(".caption").textContent = fill(phrases.caption, { story: at === Math.min(second, game.answer) ? story : plain, length });
    root.classList.toggle("parted", second >= parting);
    scrub.value = second;
    scrub.ariaValueText = part(".clock").textContent;
    if (part("[aria-current]") !== buttons[latest]) {
      part("[aria-current]")?.removeAttribute("aria-current");
      buttons[latest].setAttribute("aria-current", "step");
      list.scrollTop = buttons[latest].offsetTop - list.clientHeight / 2;
    }
    draw(canvas, game, rightState(game, second), part(".follow").checked);
    if (game.own) {
      const state = game.own.states[Math.min(second, game.own.states.length - 1)];
      part(".of-own").textContent = fill(phrases.ownCaption, { story: state[4] });
      draw(part(".own"), game, state.slice(0, 4), part(".follow").checked);
    }
  }

  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => show(second));

  function pause() {
    cancelAnimationFrame(frame);
    frame = null;
    part("[data-act=play]").textContent = phrases.play;
    announce("polite");
  }

  function play() {
    let position = second < last ? second : 0;
    let before = null;
    const tick = (now) => {
      position += ((now - (before ?? now)) / 1000) * speed.value;
      before = now;
      if (Math.floor(position) !== second) show(Math.floor(position));
      if (second < last) frame = requestAnimationFrame(tick);
      else pause();
    };
    part("[data-act=play]").textContent = phrases.pause;
    announce("off");
    frame = requestAnimationFrame(tick);
  }

  function jump(wanted) {
    pause();
    show(wanted);
  }

  const actions = {
    first: () => jump(0),
    last: () => jump(last),
    back: (event) => jump(second - (event.shiftKey ? 100 : 1)),
    forward: (event) => jump(second + (event.shiftKey ? 100 : 1)),
    earlier: () => jump(game.events.findLast(([at]) => at < second)?.[0] ?? 0),
    later: () => jump(game.events.find(([at]) => at > second)?.[0] ?? last),
    play: () => (frame === null ? play() : pause()),
  };
  const keys = {
    Home: "first", End: "last", ArrowLeft: "back", ArrowRight: "forward",
    "[": "earlier", "]": "later", " ": "play",
  };
  for (const button of root.querySelectorAll("[data-act]")) button.onclick = actions[button.dataset.act];
  keySource.addEventListener("keydown", (event) => {
    const isTheirs = event.key === " " ? "button, select, summary, .follow" : "select";
    if (!(event.key in keys) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target.matches(isTheirs)) return;
    event.preventDefault();
    actions[keys[event.key]](event);
  });
  scrub.oninput = () => jump(Number(scrub.value));
  part(".follow").parentNode.hidden = game.side <= ZOOM_CELLS;
  if (game.own?.unseen) Object.assign(part(".unseen"), { hidden: false, textContent: game.own.unseen });
  part(".follow").onchange = () => show(second);
  speed.selectedIndex = [20, 300, 3000].filter((limit) => game.answer > limit).length;
  new ResizeObserver(() => show(second)).observe(canvas);
  show(game.focus);
}
