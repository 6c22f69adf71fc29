export { padEnd, widthOf } from "./terminal.js";
