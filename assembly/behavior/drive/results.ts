// The entries of the conformance report that one turn of a run completes.
import { Text } from "../../base/text";
import { JsonWriter } from "../../json/writer";

export class Results {
  private records: JsonWriter[] = [];

  /** The record is left open, for further members. */
  pass(id: string): JsonWriter {
    return this.begin(id, "pass");
  }

  fail(id: string, reason: string): JsonWriter {
    return this.begin(id, "fail").key("reason").string(reason);
  }

  skip(id: string, reason: string): JsonWriter {
    return this.begin(id, "skip").key("reason").string(reason);
  }

  error(id: string, error: string): JsonWriter {
    return this.begin(id, "error").key("error").string(error);
  }

  private begin(id: string, status: string): JsonWriter {
    const record = new JsonWriter().beginObject().key("id").string(id).key("status").word(status);
    this.records.push(record);
    return record;
  }

  close(): Text[] {
    return this.records.map<Text>((record: JsonWriter): Text => record.endObject().bytes.toText());
  }
}
