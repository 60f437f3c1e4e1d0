"""Starts a private bus, checks and corrects `answer.md` over it, and stops the bus again."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

GROUNDWIRE = [sys.executable, "-m", "groundwire"]
CHECK = ["check", "answer.md", "--source", "manual.txt", "--fix"]
HALLUCINATED = 1


def main() -> int:
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"GROUNDWIRE_HOME": home, "GROUNDWIRE_NATS_URL": ""}
        print("$ groundwire serve", flush=True)
        serve = subprocess.Popen(
            [*GROUNDWIRE, "serve", "--port", "0", "--nats-port", "0"], env=environment
        )
        try:
            # The address appears once NATS is up. `check` then waits for the services itself.
            address = Path(home) / "nats.url"
            while not (address.exists() and address.read_text()):
                if serve.poll() is not None:
                    return serve.returncode
                time.sleep(0.1)
            print("$ groundwire", *CHECK, flush=True)
            check = subprocess.run(
                [*GROUNDWIRE, *CHECK], env=environment, cwd=Path(__file__).parent
            )
        finally:
            serve.terminate()
            serve.wait()
    return 0 if check.returncode == HALLUCINATED else 2


if __name__ == "__main__":
    sys.exit(main())
