// Times whole Node processes. It runs by itself, since forking a large parent adds to each time and flatters a ratio.
import { execFileSync } from "node:child_process";
import { medians } from "./measure.js";

const works = JSON.parse(process.argv[2]).map((args) => () => execFileSync(process.execPath, args));
console.log(JSON.stringify(medians(works, Number(process.argv[3] ?? 101))));
