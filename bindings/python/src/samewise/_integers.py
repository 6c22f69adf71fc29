"""Integers of any size to and from digits. Python's own conversions are quadratic, so it refuses long ones."""

import decimal
import functools

# sys.set_int_max_str_digits allows no limit under 640 digits.
_DIGITS_MAX = 600
_BITS_MAX = 1900


def parse_integer(text: str) -> int:
    if len(text) <= _DIGITS_MAX:
        return int(text)
    power_of_ten = functools.cache(lambda exponent: 10**exponent)

    def parse(digits: str) -> int:
        if len(digits) <= _DIGITS_MAX:
            return int(digits)
        half = len(digits) // 2
        scale: int = power_of_ten(half)
        return parse(digits[:-half]) * scale + parse(digits[-half:])

    return -parse(text[1:]) if text.startswith("-") else parse(text)


def format_integer(integer: int) -> str:
    if integer.bit_length() <= _BITS_MAX:
        return int.__repr__(integer)
    exact = decimal.Context(prec=decimal.MAX_PREC, Emax=decimal.MAX_EMAX)
    power_of_two = functools.cache(lambda exponent: exact.power(2, exponent))

    def convert(part: int, bits: int) -> decimal.Decimal:
        if bits <= _BITS_MAX:
            return decimal.Decimal(part)
        half = bits // 2
        low = part & ((1 << half) - 1)
        return exact.fma(convert(part >> half, bits - half), power_of_two(half), convert(low, half))

    return str(convert(integer, integer.bit_length()))
