"""Stopping in good order."""

import asyncio
import signal


def cancel_on_signals() -> None:
    """Ctrl-C, SIGTERM or a closed terminal cancels the current task, so its clean-up runs."""
    task = asyncio.current_task()
    assert task
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # under nohup
            asyncio.get_running_loop().add_signal_handler(number, task.cancel)
