#!/usr/bin/env node
require(process.argv[2] === "lint" ? "../../build/cli/lint.cjs" : "../../build/cli/main.cjs");
