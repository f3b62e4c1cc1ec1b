// Runs the JavaScript text in the file baem-trial. See mod.rs for the protocol.
const fs = require("fs");

const order = fs.readFileSync("baem-trial", "utf8");
const [limit, reports] = order.split("\n", 1)[0].split(" ").map(Number);
const text = order.slice(order.indexOf("\n") + 1).replace(/^#!/, "//");
const counts = [];

function hit(probe) {
  const count = (counts[probe] = (counts[probe] ?? 0) + 1);
  if (reports && (count & (count - 1)) === 0) fs.writeSync(2, `\nbaem-hit ${probe}\n`);
  if (probe === 0 && count > limit) {
    fs.writeSync(2, "\nbaem-stop\n");
    process.exit(1);
  }
}

const names = { require, module, exports, __dirname, __filename, baem_hit: hit };
new Function(...Object.keys(names), text)(...Object.values(names));
