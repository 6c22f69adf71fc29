// The core's only allocator, which asconfig.json puts in the place of AssemblyScript's own.
//
//     static data | globals | kept values | this request ...
//                           ^ floor       ^ mark             ^ top
//
// Each request starts again at the mark, so nothing below it may ever point above it: no lazily filled caches.
// Addresses are i32 throughout the core, since JDK 17 runs unsigned comparisons several times more slowly.
import { MEMORY_BYTES_MAX } from "./limits";

const PAGE_BITS = 16;
const ALIGNMENT_MASK = 7;
const SLACK_BYTES = 16; // Reading a whole word at the end of any block stays inside the memory.
const OBJECT_HEADER_BYTES = 8; // The class id and the size, where the standard library looks for them.

let top: i32 = 0;
let mark: i32 = 0;
let ceiling: i32 = 0; // The lower of the memory's end and the request's limit.

/** Whether the last trap was the allocator refusing a request. */
export let isExhausted = false;

function align(size: i32): i32 {
  return (size + ALIGNMENT_MASK) & ~ALIGNMENT_MASK;
}

/** The address of `size` bytes, which are not cleared. */
export function allocate(size: i32): i32 {
  if (size > ceiling - top) makeRoom(size);
  const address = top;
  top = address + align(size);
  return address;
}

function makeRoom(size: i32): void {
  if (top == 0) mark = top = align(i32(__heap_base));
  if (size > mark + MEMORY_BYTES_MAX - top) exhaust();
  const pages = memory.size();
  const missing = ((top + size + SLACK_BYTES) >> PAGE_BITS) + 1 - pages;
  if (missing > 0) {
    const pagesMax = ((mark + MEMORY_BYTES_MAX) >> PAGE_BITS) + 1;
    const generous = max(missing, min(pages >> 1, pagesMax - pages));
    if (memory.grow(generous) < 0 && memory.grow(missing) < 0) exhaust();
  }
  placeCeiling();
}

function placeCeiling(): void {
  ceiling = min((memory.size() << PAGE_BITS) - SLACK_BYTES, mark + MEMORY_BYTES_MAX);
}

function exhaust(): void {
  isExhausted = true;
  unreachable();
}

/** Grows a block, in place if it is the newest. */
export function reallocate(address: i32, oldSize: i32, newSize: i32): i32 {
  if (address + align(oldSize) == top) {
    top = address;
    return allocate(newSize);
  }
  const moved = allocate(newSize);
  memory.copy(moved, address, min(oldSize, newSize));
  return moved;
}

/** Where the next block will start. */
export function checkpoint(): i32 {
  return top;
}

/** Frees everything from `address` on, which may lie inside the newest block. */
export function release(address: i32): void {
  top = align(address);
}

/** Frees the previous request. */
export function rewind(): void {
  top = mark;
}

export function currentMark(): i32 {
  return mark;
}

/** Makes all that lies below `address` outlive requests, and frees the rest. */
export function moveMark(address: i32): void {
  mark = top = address;
  placeCeiling();
}

export function allocateUnmanaged(size: usize): usize {
  return allocate(i32(size));
}

export function freeUnmanaged(_address: usize): void {}

export function allocateObject(size: usize, classId: u32): usize {
  const header = allocate(OBJECT_HEADER_BYTES + i32(size));
  store<u32>(header, classId);
  store<u32>(header, size, 4);
  return header + OBJECT_HEADER_BYTES;
}

export function reallocateObject(object: usize, size: usize): usize {
  const old = i32(object) - OBJECT_HEADER_BYTES;
  const header = reallocate(old, OBJECT_HEADER_BYTES + load<i32>(old, 4), OBJECT_HEADER_BYTES + i32(size));
  store<u32>(header, size, 4);
  return header + OBJECT_HEADER_BYTES;
}
