// Gives as many expectations as possible an item of their own, for `$unordered`.
import { spend } from "../base/effort";
import { identityOf } from "../base/equality";
import { TextMap } from "../base/text-map";
import { Kind, Value } from "../base/value";

const NONE = -1;

function filled(length: i32): StaticArray<i32> {
  const array = new StaticArray<i32>(length);
  for (let i = 0; i < length; i++) array[i] = NONE;
  return array;
}

/** Items and expectations go by their positions. */
export abstract class Pairing {
  private itemOf: StaticArray<i32>;
  private expectationOf: StaticArray<i32>;
  /** For each item, the last search that reached it, and the expectation from which it did. */
  private searchOf: StaticArray<i32>;
  private reachedFrom: StaticArray<i32>;

  constructor(
    private items: Value,
    private expectations: Value,
  ) {
    this.itemOf = filled(expectations.count);
    this.expectationOf = filled(items.count);
    this.searchOf = filled(items.count);
    this.reachedFrom = filled(items.count);
  }

  protected abstract fits(item: Value, expectation: Value): bool;

  hasItem(expectation: i32): bool {
    return this.itemOf[expectation] != NONE;
  }

  isTaken(item: i32): bool {
    return this.expectationOf[item] != NONE;
  }

  /** Equal values are paired first, in linear time, which mostly leaves nothing to search for. */
  pairUp(areNumbersExact: bool): void {
    const equals = new TextMap<Value[]>();
    for (let i = this.items.count - 1; i >= 0; i--)
      equals.setIfAbsent(identityOf(this.items.at(i)), []).push(this.items.at(i));
    for (let i = 0; i < this.expectations.count; i++) {
      const left = equals.get(identityOf(this.expectations.at(i)));
      if (left && left.length > 0 && this.fits(left[left.length - 1], this.expectations.at(i)))
        this.pair(left.pop().position, i);
    }
    for (let i = 0; i < this.expectations.count; i++) {
      const expectation = this.expectations.at(i);
      const needsEqual = !expectation.isCollection && (areNumbersExact || expectation.kind != Kind.Number);
      if (this.hasItem(i) || (needsEqual && !equals.has(identityOf(expectation)))) continue;
      if (!this.takeFreeItem(i)) this.search(i);
    }
  }

  private pair(item: i32, expectation: i32): void {
    this.itemOf[expectation] = item;
    this.expectationOf[item] = expectation;
  }

  private takeFreeItem(expectation: i32): bool {
    for (let item = 0; item < this.items.count; item++) {
      spend(1);
      if (this.isTaken(item) || !this.fits(this.items.at(item), this.expectations.at(expectation))) continue;
      this.pair(item, expectation);
      return true;
    }
    return false;
  }

  /** Looks breadth first for a chain of expectations that can each move on to another item, the last to a free one. */
  private search(start: i32): void {
    const waiting: i32[] = [start];
    for (let next = 0; next < waiting.length; next++) {
      const expectation = waiting[next];
      for (let item = 0; item < this.items.count; item++) {
        spend(1);
        if (this.searchOf[item] == start || !this.fits(this.items.at(item), this.expectations.at(expectation)))
          continue;
        this.searchOf[item] = start;
        this.reachedFrom[item] = expectation;
        if (!this.isTaken(item)) {
          this.shift(item);
          return;
        }
        waiting.push(this.expectationOf[item]);
      }
    }
  }

  private shift(free: i32): void {
    for (let item = free; item != NONE; ) {
      const expectation = this.reachedFrom[item];
      const vacated = this.itemOf[expectation];
      this.pair(item, expectation);
      item = vacated;
    }
  }
}
