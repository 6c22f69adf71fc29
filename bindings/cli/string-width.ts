// The entry of a bundle of its own: the library is an ES module, which Node 20 cannot `require`, and is slow to load.
export { default as stringWidth } from "string-width";
