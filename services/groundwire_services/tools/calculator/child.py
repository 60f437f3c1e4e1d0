"""The calculator's child process. Prints the value of an expression, or `!` and a cause's code."""

import math
import sys
from typing import Any

_MOST_DIGITS = 500


def _power(base: float, exponent: float) -> float:
    """A power. A huge result is refused at once, without waiting for the time limit."""
    if abs(base) > 1 and exponent * math.log10(abs(base)) > _MOST_DIGITS:
        raise OverflowError
    return base**exponent if isinstance(exponent, int) else math.pow(base, exponent)


def _round(number: float, digits: int = 0) -> float:
    return round(number, max(-_MOST_DIGITS, digits))


NAMES: dict[str, Any] = {
    "pow": _power,
    "round": _round,
    "abs": abs,
    "min": min,
    "max": max,
    **{name: getattr(math, name) for name in ("sqrt", "exp", "log", "log10", "floor", "ceil")},
    **{name: getattr(math, name) for name in ("sin", "cos", "tan", "pi", "e")},
}


def _outcome(expression: str) -> str:
    try:
        value = eval(expression, {"__builtins__": {}, **NAMES})
        if not abs(value) < 10**_MOST_DIGITS:
            raise OverflowError
        return str(value) if isinstance(value, int) else f"{value:.15g}"
    except ZeroDivisionError:
        return "!zero_division"
    except (OverflowError, MemoryError):
        return "!overflow"
    except (ValueError, TypeError, NameError):
        return "!bad_operand"


if __name__ == "__main__":
    print(_outcome(sys.stdin.read()))
