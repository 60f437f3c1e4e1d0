"""What it prints is evidence, so it prints nothing of a part that it does not know."""

import json
import sys

STOCK = {"FX-2041": 12, "SL-310": 4, "IM-7700": 0}

part = json.load(sys.stdin)["part"]
if part in STOCK:
    print(f"There are {STOCK[part]} of part {part} in stock.")
