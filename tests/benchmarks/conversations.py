"""The share of model-labelled conversations whose verdict and repair are both right."""

import sys
from pathlib import Path

from support.cases import check_case, is_right, read_cases

from groundwire import Client

if __name__ == "__main__":
    paths = (
        map(Path, sys.argv[1:])
        if sys.argv[1:]
        else (Path(__file__).parent / "cases").glob("conversations_*")
    )
    with Client() as client:
        for path in sorted(paths):
            cases = read_cases(path)
            right = sum(is_right(case, check_case(client, case)) for case in cases)
            print(f"{path.stem}: {right} of {len(cases)} right ({right / len(cases):.0%})")
