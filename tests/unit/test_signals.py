import asyncio

from groundwire.signals import cancel_on_signals


def test_an_unread_cancellation_is_not_logged_but_an_unread_error_is(caplog) -> None:
    async def leave_unread() -> None:
        cancel_on_signals()
        for error in (asyncio.CancelledError(), ValueError("lost")):
            asyncio.Future().set_exception(error)

    asyncio.run(leave_unread())
    assert [record.exc_info[0] for record in caplog.records] == [ValueError]
