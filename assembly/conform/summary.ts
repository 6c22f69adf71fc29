import { Value } from "../base/value";
import { JsonWriter } from "../json/writer";
import { hasFailed, Status, statusOf } from "./record";

/** The counts of a report's results. */
export class Summary {
  private counts: i32[] = [0, 0, 0, 0];
  private knownFailures: i32 = 0;
  private unexpectedPasses: i32 = 0;

  constructor(private results: Value) {
    for (let i = 0; i < results.count; i++) {
      const status = statusOf(results.at(i));
      this.counts[status]++;
      if (hasFailed(status) && results.at(i).flag("known_failure")) this.knownFailures++;
      if (status == Status.Pass && results.at(i).flag("unexpected_pass")) this.unexpectedPasses++;
    }
  }

  get hasRun(): bool {
    return this.counts[Status.Skip] < this.results.count;
  }

  get isClean(): bool {
    return this.counts[Status.Fail] + this.counts[Status.Error] == this.knownFailures && this.unexpectedPasses == 0;
  }

  write(out: JsonWriter, duration: Value | null): JsonWriter {
    const counts = this.counts;
    out.key("summary").beginObject().key("total").integer(this.results.count);
    out.key("passed").integer(counts[Status.Pass]).key("failed").integer(counts[Status.Fail]);
    out.key("skipped").integer(counts[Status.Skip]).key("errors").integer(counts[Status.Error]);
    if (duration) out.key("duration_ms").raw(duration);
    if (this.knownFailures > 0) out.key("known_failures").integer(this.knownFailures);
    if (this.unexpectedPasses > 0) out.key("unexpected_passes").integer(this.unexpectedPasses);
    return out.endObject();
  }
}
