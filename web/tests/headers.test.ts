import assert from "node:assert/strict";
import { test } from "node:test";
import { headerKit } from "../src/sandbox/headers.ts";

test("a header is precompiled only if the program opens with it", () => {
  for (const [text, kit] of [
    [
      "/* 뱀\n */ // 3190\r\n#define _CRT_SECURE_NO_WARNINGS\n#include<vector>\n# include <iostream>\n",
      "clang-streams",
    ],
    ["#include <iostream>\n#include <bits/stdc++.h>\nint main() {}", "clang-all"],
    ["// #include <iostream>\n/*\n#include <iostream>\n*/\n#include <cstdio>", undefined],
    ["#define NDEBUG\n#include <bits/stdc++.h>", undefined],
    ["#ifdef LOCAL\n#include <iostream>\n#endif", undefined],
  ]) {
    assert.equal(headerKit(text!), kit, text);
  }
});
