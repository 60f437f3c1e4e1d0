"""`docker-compose.yml`, which also says which images the tests run."""

import os
import re
from pathlib import Path

import yaml

CHECKOUT = Path(__file__).resolve().parents[2]
COMPOSE = yaml.safe_load((CHECKOUT / "docker-compose.yml").read_text(encoding="utf-8"))
VARIABLE = re.compile(r"\$\{(\w+):-([^}]*)\}")


def image_of(service: str) -> str:
    """As compose would choose it: the variable, else the pinned default."""
    image = COMPOSE["services"][service]["image"]
    return VARIABLE.sub(lambda found: os.environ.get(found[1]) or found[2], image)
