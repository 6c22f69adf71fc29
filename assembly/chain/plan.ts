// chain.plan: the best routes from one format to another.
import { Call } from "../call/call";
import { TEXT } from "../shape";
import { catalogOf, catalogParams, formatParam } from "./catalog";
import { ANY } from "./model";
import { Planner } from "./routes";

export const PLAN_PARAMS = catalogParams().required("from", TEXT).required("to", TEXT);

export function plan(call: Call): void {
  const catalog = catalogOf(call);
  const from = catalog ? formatParam(call, catalog, "from") : null;
  const to = from ? formatParam(call, catalog!, "to") : null;
  if (!from || !to) return;
  const out = call.out.key("routes").beginList();
  if (to == ANY || from.name.equals(to.name)) out.beginList().endList();
  else {
    const routes = new Planner(catalog!).plan([from], [to]);
    for (let i = 0; i < routes.length; i++) out.value(routes[i].toValue());
  }
  out.endList();
}
