// What both entries export.

export type * from "./behavior.js";
export type * from "./catalog-data.js";
export type * from "./chain.js";
export type * from "./config.js";
export type * from "./conform.js";
export type * from "./conform-drift.js";
export type * from "./core.js";
export type * from "./data.js";
export type { Diagnostic, Edit, Repair, RuleLevel, RuleOptions, Severity, Span, Verdict } from "./diagnostic.js";
export type { Document, DocumentOptions } from "./document.js";
export { type CallError, type ErrorCode, SamewiseError } from "./error.js";
export type * from "./intent.js";
export type { Json } from "./json.js";
export { type LoadOptions, type Samewise, wasmSha256 } from "./samewise.js";
