// Moves bytes in and out of a wasm instance, as docs/abi.md describes.
import { encoder } from "./utf8.js";

const ABI = 1;
const FIXED_INBOX_BYTES = 65_536;
const MEMORY_BYTES_KEPT_MAX = 256 << 20;
const LENGTH_BYTES = 4;

interface Exports {
  memory: WebAssembly.Memory;
  abi?(): number;
  inbox(length: number): number;
  call(length: number): number;
  callWith(length: number, key: bigint): number;
  keep(length: number, key: bigint): number;
  fault(): number;
}

/** A catalog or profile: the request that makes the core keep it, and the key under which it does. */
export interface KeptValue {
  readonly key: bigint;
  readonly request: string;
}

class Instance {
  readonly exports: Exports;
  private readonly fixedInbox: number;
  private bytes: Uint8Array = new Uint8Array(0);
  private inboxBytes: Uint8Array = this.bytes;

  constructor(module: WebAssembly.Module) {
    this.exports = new WebAssembly.Instance(module).exports as unknown as Exports;
    const abi = this.exports.abi?.();
    if (abi !== ABI) {
      const found = abi === undefined ? "This wasm module is not Samewise's core" : `The core speaks ABI ${abi}`;
      throw new Error(`${found}, and this binding needs ABI ${ABI}. Reinstall, so that both come from one release.`);
    }
    this.fixedInbox = this.exports.inbox(0);
  }

  /** Growth empties every older view. */
  memory(): Uint8Array {
    if (this.bytes.length === 0) {
      this.bytes = new Uint8Array(this.exports.memory.buffer);
      this.inboxBytes = this.bytes.subarray(this.fixedInbox, this.fixedInbox + FIXED_INBOX_BYTES);
    }
    return this.bytes;
  }

  /** Returns the request's length in bytes. */
  write(request: string | Uint8Array): number {
    if (typeof request === "string" && request.length <= FIXED_INBOX_BYTES) {
      this.memory();
      const { read, written } = encoder.encodeInto(request, this.inboxBytes);
      if (read === request.length) return written;
    }
    const bytes = typeof request === "string" ? encoder.encode(request) : request;
    const address = bytes.length <= FIXED_INBOX_BYTES ? this.fixedInbox : this.exports.inbox(bytes.length);
    this.memory().set(bytes, address);
    return bytes.length;
  }

  replyAt(address: number): Uint8Array {
    const bytes = this.memory();
    let length = 0;
    for (let i = LENGTH_BYTES - 1; i >= 0; i--) length = (length << 8) | (bytes[address + i] as number);
    return bytes.subarray(address + LENGTH_BYTES, address + LENGTH_BYTES + length);
  }

  /** Returns the reply's address. */
  run(request: string | Uint8Array, kept: KeptValue | undefined): number {
    const { exports } = this;
    if (!kept) return exports.call(this.write(request));
    const reply = exports.callWith(this.write(request), kept.key);
    if (reply !== 0) return reply;
    const refusal = this.keep(kept);
    return exports.callWith(this.write(request), kept.key) || refusal;
  }

  keep(kept: KeptValue): number {
    return this.exports.keep(this.write(kept.request), kept.key);
  }
}

/** Each method returns a view of the reply that is valid until the next call. */
export class Engine {
  private instance: Instance | undefined;

  constructor(private readonly module: WebAssembly.Module) {
    this.instance = new Instance(module);
  }

  send(request: string | Uint8Array, kept?: KeptValue): Uint8Array {
    return this.use((instance) => instance.run(request, kept));
  }

  keep(kept: KeptValue): Uint8Array {
    return this.use((instance) => instance.keep(kept));
  }

  private use(work: (instance: Instance) => number): Uint8Array {
    const instance = this.instance ?? new Instance(this.module);
    this.instance = undefined; // It comes back only if all goes well.
    try {
      const reply = instance.replyAt(work(instance));
      if (instance.memory().length <= MEMORY_BYTES_KEPT_MAX) this.instance = instance;
      return reply;
    } catch (error) {
      if (!(error instanceof WebAssembly.RuntimeError)) throw error;
      return instance.replyAt(instance.exports.fault());
    }
  }
}
