"""Graceful shutdown on operating-system signals."""

import asyncio
import signal
from typing import Any


def cancel_on_signals() -> None:
    """Ctrl-C, SIGTERM or a closed terminal cancels the current task, so its clean-up runs."""
    task, loop = asyncio.current_task(), asyncio.get_running_loop()
    assert task
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # under nohup
            loop.add_signal_handler(number, task.cancel)
    loop.set_exception_handler(_report_all_but_cancellations)


def _report_all_but_cancellations(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Ignores the cancellation that nats-py leaves unread when a second signal cuts a clean-up."""
    if not isinstance(context.get("exception"), asyncio.CancelledError):
        loop.default_exception_handler(context)
