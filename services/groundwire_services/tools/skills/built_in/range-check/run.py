"""Prints only what arithmetic makes true, since its output is evidence."""

import json
import re
import sys

given = json.load(sys.stdin)
value, (low, high) = given["value"], sorted((given["low"], given["high"]))
unit = f" {given['unit']}" if re.fullmatch(r"[^\s\d.,]{1,8}", given["unit"] or "") else ""
where = "below" if value < low else "above" if value > high else "within"
print(f"{value:.12g}{unit} is {where} the range of {low:.12g} to {high:.12g}{unit}.")
