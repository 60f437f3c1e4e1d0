"""A program written against a release keeps working: the surface may grow, and never shrink."""

from pathlib import Path

import pytest
from support.surface import surface

# Never edit these files: add one for each release.
RELEASES = sorted(Path(__file__).with_name("releases").glob("*.txt"))


def is_demand(line):
    return line.startswith("required ")


@pytest.fixture(params=RELEASES, ids=lambda path: path.stem)
def released(request):
    return set(request.param.read_text(encoding="utf-8").splitlines())


def test_nothing_that_was_released_is_gone(released):
    assert [line for line in sorted(released - surface()) if not is_demand(line)] == []


def test_nothing_that_was_released_demands_more(released):
    known = {
        line.split()[1] for line in released if line.startswith(("model", "method", "command"))
    }
    demands = filter(is_demand, sorted(surface() - released))
    assert [line for line in demands if line.split()[1] in known] == []
