// A pipeline that was read, with the server that is to run it.
import { Diagnostics } from "../base/diagnostics";
import { Call } from "../call/call";
import { Cargo } from "./cargo";
import { Catalog } from "./model";
import { Form, Pipeline, readPipeline } from "./pipeline";
import { StepResolver } from "./resolver";
import { Secrets } from "./secrets";
import { Server } from "./server";

export class Reading {
  private constructor(
    public pipeline: Pipeline,
    public server: Server,
    public resolver: StepResolver,
  ) {}

  /** Null if the call holds nothing that has steps. */
  static of(call: Call, catalog: Catalog, diagnostics: Diagnostics): Reading | null {
    const secrets = new Secrets(catalog, diagnostics);
    const pipeline = readPipeline(call.params, secrets, diagnostics);
    if (!pipeline) return null;
    const server = new Server(catalog);
    server.isRunByEditor = pipeline.form == Form.Automate && server.editor != null;
    return new Reading(pipeline, server, new StepResolver(server, pipeline, secrets, diagnostics));
  }

  /** Null after refusing the call. */
  static orRefusal(call: Call, catalog: Catalog): Reading | null {
    const diagnostics = new Diagnostics();
    const reading = Reading.of(call, catalog, diagnostics);
    if (reading && diagnostics.isOk) return reading;
    call.refuseWith("The pipeline cannot be read", diagnostics);
    return null;
  }

  /** What arrives at a step, if the pipeline starts with `source`. */
  cargoBefore(index: i32, source: Cargo): Cargo {
    let cargo = source;
    for (let i = 0; i < index; i++) {
      const step = this.resolver.resolve(i);
      const facts = step ? step.declared : null;
      cargo = facts ? cargo.through(facts, step!.parameters, i) : new Cargo();
    }
    return cargo;
  }
}
