"""A `groundwire serve` that loads no checker. Run as a module, this file is its command line."""

import sys
from pathlib import Path

from support.processes import Running, run

_PROGRAM = (sys.executable, "-m", "support.small_serve")
_SERVICES = ("router", "extractor", "verifier", "gateway")
HOLD = "hold-the-verifier"
"""While the working folder has a file of this name, the verifier keeps its commands."""


def small_serve(*wrapper: str, **settings: object) -> Running:
    """`wrapper` is a command that runs the rest of its arguments."""
    return Running(
        *("serve", "--port", "0", "--nats-port", "0"),
        program=(*wrapper, *_PROGRAM),
        PYTHONPATH=":".join([str(Path(__file__).parents[1]), *filter(None, sys.path)]),
        **{f"GROUNDWIRE_{name.upper()}": value for name, value in settings.items()},
    )


def child_pid(serve: Running, name: str) -> int:
    rows = (
        row.split(maxsplit=2) for row in run("ps", "-Awwo", "pid,ppid,args").stdout.splitlines()
    )
    mark = "nats-server" if name == "nats-server" else f"run {name}"
    [pid] = [row[0] for row in rows if row[1] == str(serve.process.pid) and mark in row[2]]
    return int(pid)


def _main() -> None:
    from groundwire import bootstrap, cli, serve

    serve._GROUNDWIRE, serve.SERVICES = _PROGRAM, _SERVICES
    if sys.argv[1:] == ["run", "verifier"]:
        from support.stand_ins import preceded_by
        from support.waiting import eventually

        async def is_released() -> bool:
            return not Path(HOLD).exists()  # noqa: ASYNC240

        bootstrap.worker = lambda *_: preceded_by(lambda: eventually(is_released))
    cli.main()


if __name__ == "__main__":
    _main()
