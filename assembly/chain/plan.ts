// chain.plan: the best routes from one kind of file to another.
import { Text } from "../base/text";
import { Call } from "../call/call";
import { TEXT } from "../shape";
import { Cargo } from "./cargo";
import { catalogOf, catalogParams } from "./catalog";
import { ANY, Format, includes } from "./model";
import { Goal, Planner, Route } from "./routes";
import { Server } from "./server";

export const PLAN_PARAMS = catalogParams().required("from", TEXT).required("to", TEXT);

export function plan(call: Call): void {
  const catalog = catalogOf(call);
  if (!catalog) return;
  const server = new Server(catalog);
  const from = Cargo.named(call, server, "from");
  const to = call.refusal ? from : Cargo.named(call, server, "to");
  if (call.refusal) return;
  const goal = new FileGoal(server, to);
  const routes = goal.isMetAtOnce(from) ? [new Route(null, null, from)] : new Planner(server).plan(from, goal);
  const out = call.out.key("routes").beginList();
  for (let i = 0; i < routes.length; i++) out.value(routes[i].toValue());
  out.endList();
  if (!routes.some((route: Route): bool => route.doubt > 0)) return;
  out.key("caveats").beginList();
  for (let i = 0; i < routes.length; i++) out.texts(routes[i].caveats);
  out.endList();
}

/** A format, or an extension. */
class FileGoal extends Goal {
  private format: Format;
  private extension: Text | null;

  constructor(
    private server: Server,
    wanted: Cargo,
  ) {
    super();
    this.format = wanted.sources[0];
    this.extension = wanted.extensions && !wanted.isEither ? wanted.extensions![0] : null;
  }

  isMetAtOnce(start: Cargo): bool {
    const extension = this.extension;
    const extensions = start.extensions;
    if (extension)
      return extensions != null && extensions.length == 1 && extensions[0].equals(extension) && !start.lock;
    for (let i = 0; i < start.sources.length; i++) if (start.sources[i].name.equals(this.format.name)) return true;
    return this.format == ANY;
  }

  isMetBy(cargo: Cargo): bool {
    const extension = this.extension;
    const made = cargo.isTorn ? cargo.packed : cargo.extensions;
    if (extension)
      return made != null && !cargo.lock && (cargo.isEither ? includes(made, extension) : made[0].equals(extension));
    // What comes out of an archive is what it held.
    const isUnpacked = cargo.packed != null && !cargo.isTorn;
    if (!isUnpacked || (this.server.mayNotUnpack && this.server.isArchive(this.format)))
      return cargo.output!.format == this.format;
    return this.format != this.server.lockedFormat && this.format.has(made![0]);
  }
}
