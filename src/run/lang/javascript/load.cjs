// Runs a script's copy as if it were the original, so that it finds its neighbours and traces name
// it. Arguments, when this is the program: the copy, the original's path, and then its own.
"use strict";
const fs = require("fs");
const Module = require("module");

function moduleAt(path) {
  const module = new Module(path);
  module.filename = path;
  module.path = require("path").dirname(path);
  module.paths = Module._nodeModulePaths(module.path);
  return module;
}

function run(module, copy) {
  module._compile(fs.readFileSync(copy, "utf8"), module.filename);
}

module.exports = { moduleAt, run };

if (require.main === module) {
  const [, copy] = process.argv.splice(1, 2);
  process.mainModule = moduleAt(process.argv[1]);
  run(process.mainModule, copy);
}
