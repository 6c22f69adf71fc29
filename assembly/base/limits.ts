// Every limit is counted, never left to the host, so that all hosts refuse the same inputs.

const MEBIBYTE = 1 << 20;

export const REQUEST_BYTES_MAX = 32 * MEBIBYTE;
export const NESTING_MAX = 128; // Far below the smallest host stack.
export const VALUES_MAX = 2_000_000; // With their keys, they take under half of a request's memory.
export const DIAGNOSTICS_MAX = 1000;
export const GOVERNED_MAX = 200_000; // The findings that are worded when rules or repairs need all of them.
export const MEMORY_BYTES_MAX = 512 * MEBIBYTE; // For one request, whatever is kept beside it.
export const KEPT_VALUES_MAX = 64;
export const KEPT_BYTES_MAX = 64 * MEBIBYTE;
export const EFFORT_MAX = 200_000_000; // A second or two of work that is not linear in the request.
