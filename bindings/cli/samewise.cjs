#!/usr/bin/env node
require("../../build/cli/main.cjs");
