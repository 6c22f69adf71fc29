// Moves one value to an edge.
import { Byte, isLetter, toLower } from "../../base/byte";
import { ByteBuilder } from "../../base/byte-builder";
import { Decimal } from "../../base/decimal";
import { Random } from "../../base/random";
import { Text } from "../../base/text";
import { isContinuation, sequenceLength } from "../../base/utf8";
import { Kind, Value } from "../../base/value";
import { jsonOf } from "../ticket";
import { Deck, KEYS, NUMBERS, OTHER_TYPES, PIECES, WHOLE_TEXTS } from "./edges";
import { append, spliced, splicedText, withItem } from "./place";

const LONG_TEXT_BYTES = 300; // Past the 255 at which many a limit lies.
const CASE_BIT = 0x20;

export class Mutator {
  private pieces: Deck = new Deck(PIECES);
  private texts: Deck = new Deck(WHOLE_TEXTS);
  private numbers: Deck = new Deck(NUMBERS);
  private otherTypes: Deck = new Deck(OTHER_TYPES);
  private keys: Deck = new Deck(KEYS);

  constructor(private random: Random) {}

  /** Null stands for leaving the value out. */
  mutate(value: Value): Value | null {
    const random = this.random;
    if (value.kind == Kind.Null || random.chance(value.kind == Kind.String ? 12 : 4)) return this.retype(value);
    if (value.kind == Kind.Boolean) return Value.ofBoolean(!value.isTrue);
    if (value.kind == Kind.Number) return random.chance(3) ? this.respell(value) : this.numbers.draw(random);
    if (value.isCollection) return this.rearrange(value);
    if (random.chance(10)) return this.texts.draw(random);
    return random.chance(10) ? this.reshape(value) : this.insert(value, this.pieces.draw(random));
  }

  private retype(value: Value): Value | null {
    const choice = this.random.below(8);
    if (choice == 0) return null;
    if (choice == 1) return value.kind == Kind.String ? Value.ofTexts([value]) : Value.ofText(jsonOf(value));
    return this.otherTypes.draw(this.random);
  }

  private insert(text: Value, piece: Text): Value {
    const choice = this.random.below(7);
    if (choice == 0) return Value.ofText(piece);
    if (choice == 1) return splicedText(text, 0, 0, piece);
    if (choice == 2 || text.length == 0) return splicedText(text, text.length, text.length, piece);
    const at = this.offsetIn(text);
    return splicedText(text, at, choice <= 4 ? at : at + sequenceLength(text.byte(at)), piece);
  }

  /** The start of a character, in a text that is not empty. */
  private offsetIn(text: Text): i32 {
    let offset = this.random.below(text.length);
    while (isContinuation(text.byte(offset))) offset--;
    return offset;
  }

  /** Changes a text's case or its length, with no new character. */
  private reshape(text: Value): Value {
    if (text.length == 0) return text;
    const choice = this.random.below(7);
    const at = this.offsetIn(text);
    const end = at + sequenceLength(text.byte(at));
    if (choice == 0) return splicedText(text, at, end, null);
    if (choice == 1) return splicedText(text, at, at, text.slice(at, end));
    if (choice == 2) return splicedText(text, at, text.length, null);
    if (choice == 3) return splicedText(text, 0, end, null);
    const bytes = new ByteBuilder();
    if (choice == 4) for (let i = 0; i <= LONG_TEXT_BYTES / text.length + 1; i++) bytes.text(text);
    else {
      for (let i = 0; i < text.length; i++) {
        const byte = toLower(text.byte(i));
        bytes.byte(choice == 5 && isLetter(byte) ? byte ^ CASE_BIT : byte);
      }
    }
    return Value.ofText(bytes.toText());
  }

  /** The same number in another spelling, or one near it. */
  private respell(number: Value): Value {
    const digits = Decimal.of(number).toString();
    const choice = this.random.below(5);
    let spelling = digits.startsWith("-") ? digits.substring(1) : `-${digits}`;
    if (choice > 0 && Text.of(digits).indexOf(Byte.LowerE) < 0) {
      const point = Decimal.of(number).isInteger ? "." : "";
      if (choice == 1) spelling = `${digits}e0`;
      else spelling = digits + point + (choice == 2 ? "0" : choice == 3 ? "5" : "00000000000000000001");
    }
    return Value.create(Kind.Number).withText(Text.of(spelling));
  }

  private rearrange(collection: Value): Value {
    const random = this.random;
    const count = collection.count;
    const choice = count == 0 ? 0 : random.below(5);
    if (choice == 0) return spliced(collection, count, count, this.otherTypes.draw(random), this.keys.draw(random));
    const position = random.below(count);
    if (choice == 1) return spliced(collection, count, count, collection.at(position), this.keys.draw(random));
    if (choice == 2) return withItem(collection, position, null);
    const rest = Value.create(collection.kind);
    if (choice == 3) for (let i = count - 1; i >= 0; i--) append(rest, collection.at(i), collection.at(i).key);
    return rest;
  }
}
