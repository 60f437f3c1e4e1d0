"""The router's logic, with no I/O, no clock and no texts: `(state, message) -> state`.

The state lists the commands that are still unanswered. Whoever drives the machine sends them, and
may send them twice: a reply counts only while its step is on that list, so duplicated, late and
reordered replies change nothing. The bus and embedded mode both drive this same machine.

`flows` hands each message to its run's flow: `check`, or `ask` and `chat`, which run `check` on
what is written, through `streaming`, and have `guarding` look at both ends. `agent` finds the
passages for `ask` through its `delegates`. `review` pauses a flow
that has ended, and `news` keeps the events that are owed. They stand on `steps`, which sends,
retries and closes the commands of any flow, and that stands on `budget`, which grants and charges.
"""
