import { Value } from "../base/value";
import { JsonWriter } from "../json/writer";
import { hasFailed, Status, statusOf } from "./record";

/** The counts of a report's results. */
export class Summary {
  private passed: i32 = 0;
  private failed: i32 = 0;
  private skipped: i32 = 0;
  private errors: i32 = 0;
  private knownFailures: i32 = 0;
  private unexpectedPasses: i32 = 0;

  constructor(private results: Value) {
    for (let i = 0; i < results.count; i++) {
      const status = statusOf(results.at(i));
      if (status == Status.PASS) this.passed++;
      else if (status == Status.FAIL) this.failed++;
      else if (status == Status.SKIP) this.skipped++;
      else this.errors++;
      if (hasFailed(status) && results.at(i).flag("known_failure")) this.knownFailures++;
      if (status == Status.PASS && results.at(i).flag("unexpected_pass")) this.unexpectedPasses++;
    }
  }

  get hasRun(): bool {
    return this.skipped < this.results.count;
  }

  get isClean(): bool {
    return this.failed + this.errors == this.knownFailures && this.unexpectedPasses == 0;
  }

  write(out: JsonWriter, duration: Value | null): JsonWriter {
    out.key("summary").beginObject().key("total").integer(this.results.count);
    out.key("passed").integer(this.passed).key("failed").integer(this.failed);
    out.key("skipped").integer(this.skipped).key("errors").integer(this.errors);
    if (duration) out.key("duration_ms").raw(duration);
    if (this.knownFailures > 0) out.key("known_failures").integer(this.knownFailures);
    if (this.unexpectedPasses > 0) out.key("unexpected_passes").integer(this.unexpectedPasses);
    return out.endObject();
  }
}
