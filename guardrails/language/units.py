"""Units of measure and currencies, under names that every language shares."""

from decimal import Decimal
from typing import NamedTuple


class UnitOfMeasure(NamedTuple):
    dimension: str
    size: Decimal  # in the base unit of its dimension


_SIZES = {  # each in the base unit of its dimension
    "length": {
        "nm": "1e-9", "mm": "0.001", "cm": "0.01", "m": "1", "km": "1000",
        "inch": "0.0254", "ft": "0.3048", "yard": "0.9144", "mile": "1609.344",
    },
    "mass": {
        "mcg": "1e-6", "mg": "0.001", "g": "1", "kg": "1000", "tonne": "1e6",
        "oz": "28.349523125", "lb": "453.59237",
    },
    "volume": {
        "ml": "1", "litre": "1000", "m3": "1e6", "tsp": "4.92892159375", "tbsp": "14.78676478125",
        "cup": "236.5882365", "quart": "946.352946", "gallon": "3785.411784",
    },
    "time": {
        "ms": "0.001", "second": "1", "minute": "60", "hour": "3600", "day": "86400", "week": "604800",
        "month": "2629800", "quarter": "7889400", "year": "31557600", "decade": "315576000", "century": "3155760000",
    },
    "speed": {"km/h": "1", "mph": "1.609344"},
    "area": {
        "m2": "1", "km2": "1e6", "ft2": "0.09290304", "mile2": "2589988.110336",
        "acre": "4046.8564224", "hectare": "10000",
    },
    "data": {"byte": "1", "kb": "1e3", "mb": "1e6", "gb": "1e9", "tb": "1e12", "pb": "1e15"},
    "bandwidth": {"kbps": "1e3", "mbps": "1e6", "gbps": "1e9"},
    "energy": {"wh": "0.001", "kwh": "1", "mwh": "1e3", "gwh": "1e6"},
    "power": {"watt": "1", "kw": "1e3", "mw": "1e6", "gw": "1e9"},
    "temperature": {"°C": "1", "°F": "1"},
}  # fmt: skip
MEASURES = {unit: UnitOfMeasure(kind, Decimal(size)) for kind, sizes in _SIZES.items() for unit, size in sizes.items()}
SQUARES = {"m": "m2", "km": "km2", "ft": "ft2", "mile": "mile2"}
SPEEDS = {("km", "hour"): "km/h", ("mile", "hour"): "mph"}
PERCENTS = frozenset(["%", "pp"])

# A currency is its ISO code, or one of these signs, which agrees with each currency that is written with it.
_SHARED_SIGNS = {
    "$": frozenset(["USD", "CAD", "AUD", "NZD", "HKD", "SGD", "TWD", "MXN", "ARS", "CLP", "COP"]),
    "¥": frozenset(["JPY", "CNY"]),
    "kr": frozenset(["SEK", "NOK", "DKK", "ISK"]),
}


def is_currency(unit: str) -> bool:
    return unit in _SHARED_SIGNS or (len(unit) == 3 and unit.isupper())


def dimension(unit: str) -> str:
    """What a unit measures: `time`, `length` and so on, `money` or `percent`. Empty for no unit."""
    if unit in MEASURES:
        return MEASURES[unit].dimension
    if unit in PERCENTS:
        return "percent"
    if is_currency(unit):
        return "money"
    return ""


def same_unit(one: str, other: str) -> bool:
    if one == other or {one, other} == {"lb", "GBP"}:  # many languages have one word for both pounds
        return True
    return other in _SHARED_SIGNS.get(one, ()) or one in _SHARED_SIGNS.get(other, ())


def are_rivals(one: str, other: str) -> bool:
    """Whether they are different units for one kind of thing."""
    return bool(one) and not same_unit(one, other) and dimension(one) == dimension(other)


def convertible(unit: str) -> list[str]:
    """The other units that measure the same thing."""
    return [other for other in _SIZES.get(dimension(unit), ()) if other != unit]


def convert(value: Decimal, unit: str, target: str) -> Decimal:
    """Both units are measures of one dimension."""
    if unit == target:
        return value
    if unit == "°C":
        return value * 9 / 5 + 32
    if unit == "°F":
        return (value - 32) * 5 / 9
    return value * MEASURES[unit].size / MEASURES[target].size
