"""The numbers of a whole column of texts, at a small part of the cost of reading each cell."""

import json
import math
import re
from collections.abc import Callable, Sequence
from typing import Any

_PLAIN = r"-?(?:0|[1-9][0-9]{0,17})(\.[0-9]{1,20})?([eE][-+]?[0-9][0-9]?)?"
PLAIN_NUMBER = re.compile(_PLAIN)
_PLAIN_LINES = re.compile(rf"(?:{_PLAIN}\n)*+")
_DIGITS_AS_ZEROS = bytes.maketrans(b"123456789", b"000000000")
_ALL_BUT_DIGITS = bytes(set(range(256)) - set(b"0123456789\n"))
_ONE_NUMERAL = re.compile(rb"[^0]*0(?:[.,' ]?0){0,17}[^0]*")


def as_numbers(cells: list[Any]) -> list[Any]:
    """With a number in place of each text such as "12.50", as a program prints it."""
    texts = [cell for cell in cells if isinstance(cell, str)]
    lines = "\n".join(texts) + "\n"
    if lines.count("\n") != len(texts) or not _PLAIN_LINES.fullmatch(lines):
        return list(map(_as_number, cells))
    numbers = iter(json.loads(f"[{','.join(texts)}]"))
    return [next(numbers) if isinstance(cell, str) else cell for cell in cells]


def _as_number(cell: Any) -> Any:
    number = None
    if isinstance(cell, str):
        number = PLAIN_NUMBER.fullmatch(cell)
    if number is None:
        return cell
    if number.lastindex:
        return float(cell)
    return int(cell)


def amounts_by_shape(cells: Sequence[Any], read: Callable[[int], float | None]) -> list[float | None]:
    """The amount in each row, where `read` gives it for one row.

    Texts that differ only in their digits, such as "$1,250.00" and "$9,999.95", are read alike. So the first of each
    shape tells what the digits of the others are worth.
    """
    texts = [cell.replace("\n", " ") if isinstance(cell, str) else "" for cell in cells]
    lines = "\n".join(texts).encode(errors="replace")
    shapes = lines.translate(_DIGITS_AS_ZEROS).split(b"\n")
    digits = lines.translate(None, _ALL_BUT_DIGITS).split(b"\n")
    worths: dict[bytes, float] = {}
    amounts: list[float | None] = []
    for row, shape in enumerate(shapes):
        if shape in worths:
            amounts.append(int(digits[row]) * worths[shape])
        elif cells[row] is None:
            amounts.append(None)
        else:
            amounts.append(amount := read(row))
            if amount and _ONE_NUMERAL.fullmatch(shape) and (worth := _worth(amount, int(digits[row]))):
                worths[shape] = worth
    return amounts


def _worth(amount: float, digits: int) -> float:
    """The power of ten, with its sign, that makes the amount of the digits. 0 where none does, as in "2 and a half"."""
    if not digits:
        return 0
    worth = math.copysign(10.0 ** round(math.log10(abs(amount) / digits)), amount)
    if not math.isclose(digits * worth, amount):
        return 0
    return worth
