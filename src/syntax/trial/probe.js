// Runs the JavaScript text in the file baem-trial. See mod.rs for the protocol.
const fs = require("fs");

const order = fs.readFileSync("baem-trial", "utf8");
const [limit, reports, forced, forcedPass] = order.split("\n", 1)[0].split(" ").map(Number);
const text = order.slice(order.indexOf("\n") + 1).replace(/^#!/, "//");
const counts = [];
const record = reports === 2 ? fs.openSync("baem-record", "w") : null;
let written = 0;
let passes = 0;

/** Adds the whole numbers that a value is made of. It calls none of the program's getters. */
function flatten(value, numbers, depth) {
  if (Number.isSafeInteger(value) || typeof value === "boolean") {
    numbers.push(Number(value));
  } else if (typeof value === "string" && value !== "") {
    numbers.push(...(value.slice(0, 40).match(/-?\d{1,15}/g) ?? [value.charCodeAt(0)]));
  } else if (typeof value === "object" && value !== null && depth > 0) {
    const isList = [Array, Set, Map].some((type) => value instanceof type) || ArrayBuffer.isView(value);
    const fields = () => Object.values(Object.getOwnPropertyDescriptors(value)).map((it) => it.value);
    for (const item of isList ? value : fields()) {
      if (numbers.length >= 320) break;
      flatten(item, numbers, depth - 1);
    }
  }
}

function see(watch, value) {
  if (record !== null && written < 4 << 20) {
    const numbers = [];
    flatten(value, numbers, 3);
    written += fs.writeSync(record, `${[watch, ...numbers].join(" ")}\n`);
  }
  return value;
}

function test(watch, outcome) {
  return see(watch, watch === forced && ++passes === forcedPass ? !outcome : outcome);
}

function hit(probe) {
  const count = (counts[probe] = (counts[probe] ?? 0) + 1);
  if (reports && (count & (count - 1)) === 0) fs.writeSync(2, `\nbaem-hit ${probe}\n`);
  if (probe > 0) see(probe - 1);
  if (probe === 0 && count > limit) {
    fs.writeSync(2, "\nbaem-stop\n");
    process.exit(1);
  }
}

const probes = { baem_hit: hit, baem_see: see, baem_test: test };
const names = { require, module, exports, __dirname, __filename, ...probes };
new Function(...Object.keys(names), text)(...Object.values(names));
