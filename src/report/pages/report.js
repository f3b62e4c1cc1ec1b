// Sets up a replay page or a report. It follows player.js in one script.

const PHRASES = JSON.parse(document.getElementById("phrases").textContent);

/** Fills in the seconds between a game's key frames, in which the snake only goes straight on. */
function whole(game) {
  for (let second = 0; game.keyFrames && second < game.answer; second++) {
    const [row, col, length, heading] = game.frames[second - 1] ?? [];
    game.frames.push(game.keyFrames[second] ?? [row + [0, 1, 0, -1][heading], col + [1, 0, -1, 0][heading], length, heading]);
  }
  return game;
}

/** Sets up the replay in `part`, and brings its first marked line into view. */
function unfold(part, keySource) {
  const [root, mark] = [part.querySelector(".player"), part.querySelector(".source mark")];
  if (root) mount(root, whole(JSON.parse(root.querySelector("script").textContent)), PHRASES, keySource ?? root);
  const first = mark && part.querySelector(part.querySelector(".line a").hash);
  if (first) first.parentNode.scrollTop = first.offsetTop - first.parentNode.clientHeight / 2;
}

// A class report may hold hundreds of replays, so each is set up when it is first opened.
const folds = document.querySelectorAll(".submission");
if (folds.length === 0) unfold(document, document);
for (const fold of folds) {
  if (fold.open) unfold(fold);
  else fold.addEventListener("toggle", () => unfold(fold), { once: true });
}
for (const button of document.querySelectorAll(".copy")) {
  const [text, status] = [button.closest("div").querySelector("pre"), button.nextElementSibling];
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(text.textContent);
      status.textContent = PHRASES.copied;
    } catch {
      // A page that is served over plain HTTP has no clipboard.
      getSelection().selectAllChildren(text);
      status.textContent = PHRASES.selected;
    }
  };
}
function openLinked(hash) {
  const target = document.getElementById(hash.slice(1));
  target?.closest("details")?.setAttribute("open", "");
}
// A link to where the page is already changes no address.
addEventListener("click", ({ target }) => openLinked(target.closest("a")?.hash ?? ""));
addEventListener("hashchange", () => openLinked(location.hash));
openLinked(location.hash);
