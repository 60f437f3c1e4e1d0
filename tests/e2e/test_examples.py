import sys

from playwright._impl._driver import compute_driver_executable
from support.processes import CHECKOUT, Served, run

from groundwire_shared.bus.readiness import SERVICES

EXAMPLES = CHECKOUT / "examples"


def test_a_raw_nats_client(served: Served) -> None:
    done = run(sys.executable, EXAMPLES / "raw_nats.py", GROUNDWIRE_NATS_URL=served.url)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout == "hallucinated\nThe pump is inspected every 500 hours.\n"


def test_checking_sentence_by_sentence_from_javascript(served: Served) -> None:
    script = (compute_driver_executable()[0], EXAMPLES / "sentence_by_sentence.mjs")  # Its Node.
    assert run(*script, served.http).stdout.splitlines() == [
        "grounded: Marie Curie was born in 1867.",
        "hallucinated: She was born in 1859.",
    ]
    assert run(*script, f"{served.http}/elsewhere").stdout.count("unchecked: ") == 2


def test_the_demo(served: Served) -> None:
    """It starts a bus of its own. `served` has only made sure that the models are cached."""
    done = run(sys.executable, EXAMPLES / "demo.py")
    assert done.returncode == 0, done.stderr
    assert "Correction (checked again: grounded)" in done.stdout
    assert "+ Happy to help! The pump is inspected every **500** operating hours." in done.stdout
    assert done.stderr.count("is stopping.") == len(SERVICES)
    assert "Traceback" not in done.stderr
