"""What `groundwire dead-letters` does."""

import json
from collections.abc import Awaitable, Callable
from typing import TypeVar

from groundwire.cli.bus import with_jetstream
from groundwire.cli.terminal import err, one_line, out, print_error, print_line, start
from groundwire_contracts import subjects
from groundwire_contracts.errors import InvalidRequestError
from groundwire_shared.bus.stores.dead_letters import DeadLetter, DeadLetters
from groundwire_shared.printable import printable

Outcome = TypeVar("Outcome")


def on_the_bus(action: Callable[[DeadLetters], Awaitable[Outcome]]) -> Outcome:
    return with_jetstream(start(), lambda js: action(DeadLetters(js)))


async def print_all(letters: DeadLetters, *, as_json: bool) -> None:
    count = 0
    async for letter in letters.all():
        count += 1
        print_line(json.dumps(_fields(letter)) if as_json else _line(letter))
    err.print(f"{count or 'No'} dead letter{'' if count == 1 else 's'}.")


async def print_body(letters: DeadLetters, number: int) -> None:
    text = (await letters.body_of(await letters.get(number))).decode(errors="replace")
    print_line(printable(text) if out.is_terminal else text)


async def replay(letters: DeadLetters, numbers: list[int]) -> bool:
    """Sends these dead letters again, or all of them. False if some could not be sent."""
    all_sent = True
    for number in dict.fromkeys(numbers or [letter.number async for letter in letters.all()]):
        try:
            letter = await letters.get(number)
            await letters.replay(letter)
        except InvalidRequestError as error:
            print_error(error)
            all_sent = False
        else:
            run_id = letter.replay_run_id
            where = f"; its result will be on {subjects.result(run_id)}" if run_id else ""
            print_line(f"Dead letter {number} is sent again{where}")
    return all_sent


def _fields(letter: DeadLetter) -> dict[str, object]:
    note = letter.info.model_dump(include={"service", "cause", "run_id", "trace_id"})
    return {"number": letter.number, "time": letter.time and letter.time.isoformat(), **note}


def _line(letter: DeadLetter) -> str:
    note = letter.info
    what = f"run {note.run_id}" if note.run_id else "no run"
    said = one_line(f"{note.service}, {what}: {note.cause}")
    return f"{letter.number:>5}  {letter.time:%Y-%m-%d %H:%M:%S}Z  {said}"
