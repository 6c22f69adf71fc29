// Finds the fewest parameters that make an operation produce one of its outputs for certain.
import { spend } from "../base/effort";
import { Text } from "../base/text";
import { Value } from "../base/value";
import { Case, Condition, Operation } from "./model";
import { normalize, UNMATCHABLE } from "./normalize";

const SETTINGS_MAX = 32; // Bounds the search's depth; no real output takes so many parameters to select.
const EFFORT_PER_TRY = 50;
const BOOLEANS = [Value.ofString("true"), Value.ofString("false")];

/** A parameter and its value. Without a value, any will do that no condition names, and the user must supply it. */
export class Setting {
  normalized: Text;

  constructor(
    public param: Text,
    public value: Value | null,
  ) {
    this.normalized = value ? normalize(value) : UNMATCHABLE;
  }
}

/** Null if no parameters select the case at `position`. */
export function selectCase(operation: Operation, position: i32): Setting[] | null {
  if (operation.cases.length == 1) return [];
  const search = new Search(operation, position);
  search.extend();
  return search.best;
}

/** Each step finds something that is not yet as it must be, and tries every way of mending it. */
class Search {
  best: Setting[] | null = null;
  private settings: Setting[] = [];

  constructor(
    private operation: Operation,
    private position: i32,
  ) {}

  extend(): void {
    const cases = this.operation.cases;
    const wanted = cases[this.position].when;
    for (let i = 0; i < wanted.length; i++) {
      const value = this.valueFor(wanted[i]);
      if (value && wanted[i].holdsFor(value)) continue;
      this.tryEach(wanted[i].param, wanted[i].spellings);
      return;
    }
    const isOwnOutput = this.position == cases.length - 1;
    for (let i = 0; i < this.position; i++) {
      const when = cases[i].when;
      const isRuledOut = this.isRuledOut(cases[i]);
      // chain.check calls the operation's own output uncertain after any unknown, even in a case that is ruled out.
      for (let j = 0; isOwnOutput && j < when.length; j++) {
        if (this.valueFor(when[j])) continue;
        this.tryAnyValue(when[j]);
        return;
      }
      if (isRuledOut) continue;
      for (let j = 0; j < when.length; j++) this.tryAnyValue(when[j]);
      return;
    }
    this.best = this.settings.slice();
  }

  private isRuledOut(option: Case): bool {
    spend(option.when.length + 1);
    for (let i = 0; i < option.when.length; i++) {
      const condition = option.when[i];
      const value = this.valueFor(condition);
      if (value ? !condition.holdsFor(value) : condition.matches.length == 0) return true;
    }
    return false;
  }

  private settingOf(param: Text): Setting | null {
    spend(this.settings.length + 1);
    for (let i = 0; i < this.settings.length; i++) if (this.settings[i].param.equals(param)) return this.settings[i];
    return null;
  }

  private valueFor(condition: Condition): Text | null {
    const setting = this.settingOf(condition.param);
    return setting ? setting.normalized : condition.fallback;
  }

  /** Values that the catalog names come before one that the user must think of. */
  private tryAnyValue(condition: Condition): void {
    const param = condition.param;
    if (!this.canSet(param)) return;
    const parameters = this.operation.parameters;
    const facts = parameters ? parameters.find(param) : null;
    if (facts && this.tryEach(param, facts.given("values"))) return;
    if (condition.holdsFor(BOOLEANS[0]) || condition.holdsFor(BOOLEANS[1])) {
      for (let i = 0; i < BOOLEANS.length; i++) if (this.attempt(param, BOOLEANS[i])) return;
    }
    const cases = this.operation.cases;
    for (let i = 0; i < cases.length; i++) {
      const when = cases[i].when;
      spend(when.length + 1);
      for (let j = 0; j < when.length; j++) {
        if (when[j].param.equals(param) && this.tryEach(param, when[j].spellings)) return;
      }
    }
    this.attempt(param, null);
  }

  /** Returns as `attempt` does. */
  private tryEach(param: Text, values: Value | null): bool {
    for (let i = 0; values && i < values.count; i++) if (this.attempt(param, values.at(i))) return true;
    return false;
  }

  /** Whether setting it could still lead to something better than the best so far. */
  private canSet(param: Text): bool {
    const countMax = this.best ? this.best!.length - 1 : SETTINGS_MAX;
    return this.settings.length < countMax && !this.settingOf(param);
  }

  /** Returns true if no other value can do better. Trying on would double the work with each parameter. */
  private attempt(param: Text, value: Value | null): bool {
    if (!this.canSet(param)) return true;
    spend(EFFORT_PER_TRY);
    const setting = new Setting(param, value);
    this.settings.push(setting);
    this.extend();
    this.settings.pop();
    return this.isIdeal(setting);
  }

  /** Whether it meets each condition on its parameter in the wanted case, and none in the cases before. */
  private isIdeal(setting: Setting): bool {
    for (let i = 0; i <= this.position; i++) {
      const when = this.operation.cases[i].when;
      spend(when.length + 1);
      for (let j = 0; j < when.length; j++) {
        if (when[j].param.equals(setting.param) && when[j].holdsFor(setting.normalized) != (i == this.position)) {
          return false;
        }
      }
    }
    return true;
  }
}
