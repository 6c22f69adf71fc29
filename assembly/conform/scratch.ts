import { checkpoint, release } from "../base/arena";
import { JsonWriter } from "../json/writer";

/** The memory that it takes to write one of very many entries, none of which is needed afterwards. */
@unmanaged
export class Scratch {
  private start: i32 = checkpoint();
  private capacity: i32;

  constructor(private out: JsonWriter) {
    this.capacity = out.bytes.capacity;
  }

  /** If the reply grew meanwhile, it now lies within that memory, which then stays. */
  free(): void {
    if (this.out.bytes.capacity == this.capacity) release(this.start);
  }
}
