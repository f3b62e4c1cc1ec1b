// flat padded typed array of time stamps, var everywhere
var fs = require("fs");
var arr = fs.readFileSync(0).toString().trim().split(/\s+/);
var p = 0;
var N = parseInt(arr[p++]);
var M = N + 2;
var seen = new Int32Array(M * M).fill(-500);
var fruit = new Uint8Array(M * M);
for (var i = 0; i < M; i++) {
  seen[i] = 99999;
  seen[(M - 1) * M + i] = 99999;
  seen[i * M] = 99999;
  seen[i * M + M - 1] = 99999;
}
var K = parseInt(arr[p++]);
for (var i = 0; i < K; i++) {
  fruit[parseInt(arr[p]) * M + parseInt(arr[p + 1])] = 1;
  p += 2;
}
p++;

var here = M + 1;
var jump = 1;
var oldest = 0;
var t = 0;
seen[here] = 0;
while (true) {
  t++;
  var there = here + jump;
  //@ console.error("HEAD " + Math.floor(there / M) + " " + (there % M));
  if (seen[there] >= oldest) {
    break;
  }
  if (fruit[there]) {
    fruit[there] = 0;
  } else {
    oldest++;
  }
  seen[there] = t;
  here = there;
  if (parseInt(arr[p]) === t) {
    if (jump === 1) jump = M;
    else if (jump === M) jump = -1;
    else if (jump === -1) jump = -M;
    else jump = 1;
    if (arr[p + 1] === "L") jump = -jump;
    p += 2;
  }
}
console.log(t);
