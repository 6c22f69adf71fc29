// The actors of generated sequences, and the states from which those start.
import { Random } from "../../base/random";
import { Kind, Value } from "../../base/value";
import { I128 } from "../evaluate/i128";
import { itemOf } from "../names";
import { Profile } from "../profile";
import { I128_MAX } from "../types";
import { amountsNamedBy, SMALL_MAX } from "./amounts";
import { Contract } from "./contract";
import { allowanceOf, putAt, startOf } from "./scenario";
import { Theme } from "./theme";

/** A spender, an owner, a recipient, and one who has no part in it. */
const ACTORS: StaticArray<string> = ["alice", "bob", "carol", "dave"];
const ACTORS_MAX = 12;
const ALLOWANCES_MAX = 5;
const ALLOWANCES_OF_CROWD = 20;
export const USUAL_LEDGER = 1000;
/** Near the start, near 16 bits, as on the network, and near 31 bits. */
const OTHER_LEDGERS: StaticArray<i32> = [1, 65_530, 50_000_000, 2_147_483_640];
/** The longest is about half a year, and just within what Stellar's network lets an allowance live. */
const LIFETIMES: StaticArray<i32> = [0, 1, 2, 5, 20, 20, 100, 100, 1000, 20_000, 3_000_000];

/** If an adapter cannot make a starting state, a plainer one is tried. */
export enum Wealth {
  Any,
  Small,
  None,
}

/** With those that the profile's rules name, such as an administrator. */
export function actorsFor(profile: Profile): Value {
  const actors = Value.create(Kind.List);
  for (let i = 0; i < ACTORS.length; i++) actors.push(Value.ofString(ACTORS[i]));
  addNamedActors(profile.rules.entries, actors);
  addNamedActors(profile.events.entries, actors);
  addNamedActors(profile.invariants.entries, actors);
  return actors;
}

function addNamedActors(part: Value, actors: Value): void {
  const name = part.get("ref");
  if (name && actors.count < ACTORS_MAX && !itemOf(actors, name)) actors.push(name.share());
  for (let i = 0; i < part.count; i++) addNamedActors(part.at(i), actors);
}

export function drawLifetime(random: Random): i64 {
  return LIFETIMES[random.below(LIFETIMES.length)];
}

export function drawStart(contract: Contract, wealth: Wealth, theme: Theme, random: Random): Value {
  const profile = contract.profile;
  const actors = actorsFor(profile);
  const ledger = i64(
    wealth == Wealth.Any && random.chance(2) ? OTHER_LEDGERS[random.below(OTHER_LEDGERS.length)] : USUAL_LEDGER,
  );
  const named = amountsNamedBy(profile);
  const balances = Value.create(Kind.Object);
  let room = I128_MAX; // The balances must have a sum.
  for (let i = 0; i < actors.count && wealth != Wealth.None && contract.hasBalances; i++) {
    const wish = drawHolding(named, 16, wealth, theme, random);
    const amount = wish.compare(room) < 0 ? wish : room;
    if (amount.isZero || random.chance(5)) continue;
    balances.put(Value.ofText(actors.at(i)), Value.ofText(amount.toText()));
    room = room.minus(amount)!;
  }
  const allowances = Value.create(Kind.List);
  const pairs = Value.create(Kind.Object);
  const count = theme.isCrowded ? ALLOWANCES_OF_CROWD : random.below(ALLOWANCES_MAX + 1);
  for (let i = 0; i < count && wealth != Wealth.None && contract.hasAllowances; i++) {
    const from = theme.drawActor(random);
    const spender = theme.drawActor(random);
    const taken = pairs.find(from);
    if (taken && taken.find(spender)) continue;
    putAt(pairs, [from, spender], Value.create(Kind.Null));
    // An allowance can be used up only if the balance covers it.
    const held = balances.find(from);
    const part = held && random.chance(2) ? I128.parse(held)!.dividedBy(I128.of(1 + random.below(4))) : null;
    const amount = (part && !part.isZero ? part : drawHolding(named, 3, wealth, theme, random)).toText();
    allowances.push(allowanceOf(from, spender, amount, ledger + drawLifetime(random)));
  }
  return startOf(actors, ledger, balances, allowances);
}

/** Once in `rarity` times it is an amount that the profile names, such as the largest. */
function drawHolding(named: I128[], rarity: i32, wealth: Wealth, theme: Theme, random: Random): I128 {
  if (wealth != Wealth.Any) return I128.of(1 + random.below(SMALL_MAX));
  return named.length > 0 && random.chance(rarity) ? random.pick(named) : theme.drawSize(random);
}
