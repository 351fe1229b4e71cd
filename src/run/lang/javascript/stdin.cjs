// Most programs for the sites read /dev/stdin. This supplies it where the system has none.
"use strict";
const fs = require("fs");

const { createReadStream, openSync, readFileSync } = fs;
const isStdin = (path) => path === "/dev/stdin";

fs.readFileSync = (path, ...rest) => readFileSync(isStdin(path) ? 0 : path, ...rest);
fs.openSync = (path, ...rest) => (isStdin(path) ? 0 : openSync(path, ...rest));
fs.createReadStream = (path, options) => {
  if (!isStdin(path)) return createReadStream(path, options);
  const given = typeof options === "string" ? { encoding: options } : options;
  return createReadStream("", { ...given, fd: 0 });
};
require("module").syncBuiltinESMExports();
