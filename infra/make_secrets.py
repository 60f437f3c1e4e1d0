"""Generate the compose stack's secrets once, and write them in the form that each reader takes."""

import secrets
import sys
from pathlib import Path


def make_secrets(folder: Path) -> None:
    token, key = _kept(folder / "nats-token"), _kept(folder / "qdrant-key")
    _write(folder / "nats.conf", f'authorization {{ token: "{token}" }}\n')
    admin = _kept(folder / "admin-key")
    settings = {
        "nats_token": token,
        "qdrant_key": key,
        "review_keys": admin,
        "document_keys": admin,
    }
    _write(folder / "groundwire.toml", "".join(f'{n} = "{v}"\n' for n, v in settings.items()))


def _kept(path: Path) -> str:
    if not (path.exists() and path.read_text(encoding="utf-8").strip()):
        # Letters first, so that no reader takes it for a number.
        _write(path, f"gw{secrets.token_hex(24)}\n")
    return path.read_text(encoding="utf-8").strip()


def _write(path: Path, text: str) -> None:
    """All at once, because a running stack may be reading it."""
    draft = path.with_name(f".{path.name}")
    draft.write_text(text, encoding="utf-8")
    draft.chmod(0o644)  # The servers run as other users. Only those who mount the volume see it.
    draft.replace(path)


if __name__ == "__main__":
    make_secrets(Path(sys.argv[1]))
