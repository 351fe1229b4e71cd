// Has Node turn TypeScript into JavaScript. Arguments: the copy, the original's path, the output.
"use strict";
const fs = require("fs");
const { stripTypeScriptTypes } = require("module");

const UNABLE = 3;
const [copy, path, output] = process.argv.slice(2);
if (!stripTypeScriptTypes) process.exit(UNABLE);

// Stripping leaves every line in its place, but cannot do enums or parameter properties.
function translate(text) {
  try {
    return stripTypeScriptTypes(text, { sourceUrl: path });
  } catch (error) {
    if (error.code !== "ERR_UNSUPPORTED_TYPESCRIPT_SYNTAX") throw error;
    return stripTypeScriptTypes(text, { mode: "transform", sourceMap: true, sourceUrl: path });
  }
}

try {
  fs.writeFileSync(output, translate(fs.readFileSync(copy, "utf8")));
} catch (error) {
  // Not every Node has the mode "transform".
  if (error.code === "ERR_INVALID_ARG_VALUE") process.exit(UNABLE);
  console.error(String(error.stack).split("\n    at ")[0].replace(` [${error.code}]`, ""));
  process.exit(1);
}
