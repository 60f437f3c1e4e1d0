"""The router's state machine: `(run, message) -> run`, with no I/O, no clock and no texts.

A run lists its pending steps. The driver sends their commands, and may send them twice: a reply
counts only while its step is pending, so duplicated, late and reordered replies change nothing.
The bus and embedded mode drive this same machine.

    state/      what a run stores: `CheckRun`, `AskRun`, `AgentRun` or `ChatRun`
    dispatch    hands each message to a flow, and resumes a sub-flow's caller
    flows/      the transitions of each flow and sub-flow
    steps       sends, retries and closes commands
    budget      grants, reserves and charges
    outbox      keeps the events that are still to be published
"""
