"""Calculations as people state them, turned into the calculator's input.

A wrong reading would contradict a true claim, so whatever could mean something else is left alone.
"""

from groundwire_shared.calculations.parse import Calculation, calculation_asked, calculations_in

__all__ = ["Calculation", "calculation_asked", "calculations_in"]
