const lines = require("fs").readFileSync("/dev/stdin", "utf8").split("\n").map(s => s.trim())

const n = +lines[0]
const k = +lines[1]
const sagwa = new Set(lines.slice(2, 2 + k))
const hoejeon = {}
lines.slice(k + 3, k + 3 + +lines[k + 2]).forEach(s => {
    const [t, c] = s.split(" ")
    hoejeon[t] = c
})

let mom = "1 1/"
let [r, c] = [1, 1]
let [vr, vc] = [0, 1]
let t = 0

for (;;) {
    t++
    r += vr
    c += vc
    if (r < 1 || r > n || c < 1 || c > n) break

    const here = r + " " + c
    if (mom.includes(here + "/")) break
    mom += here + "/"

    if (sagwa.has(here)) sagwa.delete(here)
    else mom = mom.slice(mom.indexOf("/") + 1)

    if (hoejeon[t] === "D") [vr, vc] = [vc, -vr]
    else if (hoejeon[t] === "L") [vr, vc] = [-vc, vr]
}

console.log(t)
