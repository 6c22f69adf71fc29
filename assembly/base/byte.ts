// biome-ignore format: a table
export enum Byte {
  Nul = 0x00, Backspace = 0x08, Tab = 0x09, LineFeed = 0x0a, FormFeed = 0x0c, Return = 0x0d, Space = 0x20,
  Exclamation = 0x21, Quote = 0x22, Hash = 0x23, Percent = 0x25, Ampersand = 0x26, Apostrophe = 0x27,
  LeftParenthesis = 0x28, RightParenthesis = 0x29, Asterisk = 0x2a, Plus = 0x2b, Comma = 0x2c, Hyphen = 0x2d,
  Dot = 0x2e, Slash = 0x2f, Zero = 0x30, One = 0x31, Colon = 0x3a, LessThan = 0x3c, Equals = 0x3d, GreaterThan = 0x3e,
  Question = 0x3f, At = 0x40, UpperA = 0x41, UpperU = 0x55, LeftBracket = 0x5b, Backslash = 0x5c, RightBracket = 0x5d,
  Underscore = 0x5f, Backtick = 0x60, LowerA = 0x61, LowerB = 0x62, LowerE = 0x65, LowerF = 0x66, LowerN = 0x6e,
  LowerO = 0x6f, LowerR = 0x72, LowerT = 0x74, LowerU = 0x75, LowerX = 0x78, LeftBrace = 0x7b, Bar = 0x7c,
  RightBrace = 0x7d, Tilde = 0x7e, Delete = 0x7f,
}

const CASE_BIT = 0x20;

export function byteAt(address: i32): i32 {
  return load<u8>(address);
}

export function isDigit(byte: i32): bool {
  return u32(byte - Byte.Zero) <= 9;
}

export function isUpper(byte: i32): bool {
  return u32(byte - Byte.UpperA) <= 25;
}

export function isLower(byte: i32): bool {
  return u32(byte - Byte.LowerA) <= 25;
}

export function isLetter(byte: i32): bool {
  return isLower(byte | CASE_BIT);
}

export function isAscii(byte: i32): bool {
  return (byte & 0x80) == 0;
}

export function isSpaceOrTab(byte: i32): bool {
  return byte == Byte.Space || byte == Byte.Tab;
}

/** Lowercases an ASCII letter, and leaves any other byte. */
export function toLower(byte: i32): i32 {
  return isUpper(byte) ? byte | CASE_BIT : byte;
}

/** The value of a hexadecimal digit, or -1. */
export function hexValue(byte: i32): i32 {
  if (isDigit(byte)) return byte - Byte.Zero;
  const letter = (byte | CASE_BIT) - Byte.LowerA;
  return u32(letter) <= 5 ? letter + 10 : -1;
}
