"""The chat flow, and a text that is checked while it is written."""

from functools import partial

from support.asking import asked, except_for, of_kind, scripted
from support.flows import WHOLE, chat, forwarded, progress, proxying
from support.machine import NEVER, crashed, drive, failure

from groundwire_contracts.internal import commands
from groundwire_contracts.internal.parcels import (
    CallsParcel,
    JsonParcel,
    SourcesParcel,
    TextParcel,
    TurnsParcel,
)
from groundwire_services.router.machine import dispatch, outbox
from groundwire_services.router.machine.flows import streaming
from groundwire_services.router.machine.state.flows import StreamState
from groundwire_services.router.machine.state.run import (
    StreamedText,
)


def previewed(run, reply_to):
    while checks := of_kind(run.commands, commands.CheckCommand):
        run = dispatch.on_reply(run, reply_to(checks[0]))
    return run


def kinds(done) -> str:
    return " ".join(command.kind.partition("_")[0] for command in done)


def test_only_a_policy_that_can_block_waits_for_the_guard():
    run, done = drive(chat("annotate"), proxying())
    assert (kinds(done), run.deadline) == ("forward extract verify screen inspect", 106)
    assert kinds(drive(chat("block"), proxying())[1]) == "screen forward extract verify inspect"
    objecting = except_for(commands.ScreenQuestion, {"concern": "injection"})
    assert kinds(drive(chat("block"), objecting)[1]) == "screen"
    tool_call = except_for(commands.ForwardChat, lambda command: forwarded(command, None))
    assert kinds(drive(chat("annotate"), tool_call)[1]) == "forward screen"


def test_a_reply_is_adjusted_or_tried_again_unless_it_has_been_streamed():
    adjust = {"concern": "secret", "constraint": TextParcel(ref="constraint")}
    for mode, calls in ((None, 2), ("hold", 1)):
        _, done = drive(
            chat("block", mode), except_for(commands.InspectAnswer, adjust, otherwise=proxying())
        )
        assert len(of_kind(done, commands.ForwardChat)) == calls
        run, _ = drive(chat("block", mode), except_for(commands.ForwardChat, crashed, forwarded))
        assert bool(run.error) == bool(mode)
    assert drive(chat("annotate"), except_for(commands.ForwardChat, failure))[0].error


def test_holding_shows_a_preview_only_if_it_passes():
    run, _ = drive(chat("block", "hold"), scripted(), until="forward")
    [forward] = run.commands
    run = dispatch.on_reply(run, progress(forward, 0, 10))
    assert run.outbox.streamed == StreamedText()
    assert previewed(run, scripted(right_from_draft=NEVER)).outbox.streamed == StreamedText()
    assert previewed(run, failure).outbox.streamed == StreamedText()
    assert previewed(run, scripted()).outbox.streamed == StreamedText(
        text=TextParcel(ref="text 0"), until=10
    )


def test_progress_counts_once_and_in_order_and_the_whole_waits_for_its_preview():
    run = chat("annotate", "retract")
    [forward] = run.commands
    assert streaming.is_early(run, progress(forward, 1, 20))
    run = dispatch.on_reply(run, first := progress(forward, 0, 10, events=JsonParcel(ref="chunks")))
    assert dispatch.on_reply(run, first) == run
    run = dispatch.on_reply(run, forwarded(forward, progressed=1))
    assert (run.outbox.streamed.text, run.check.drafts[0].until) == (WHOLE, 10)

    late = dispatch.on_deadline(run)
    assert (late.check.drafts[0].text, bool(late.check.drafts[0].abandoned)) == (WHOLE, True)
    _, done = drive(run, scripted())
    preview, whole = of_kind(done, commands.ExtractClaims)
    assert (preview.until, whole.until, len(whole.settled)) == (10, None, 2)


def test_a_new_attempt_retracts_the_old_one():
    run, _ = drive(asked({"stream": StreamState(mode="retract")}), scripted(), until="turn1.write")
    [write] = run.commands
    run = dispatch.on_reply(dispatch.on_reply(run, progress(write, 0, 10)), crashed(write))
    assert (run.outbox.streamed, [command.attempt for command in run.commands]) == (
        StreamedText(),
        [1],
    )
    assert dispatch.on_reply(run, progress(write, 1, 20)) == run


def test_what_has_been_published_leaves_the_outbox():
    run, _ = drive(chat("annotate"), proxying())
    later = outbox.mark_published(run, 2, 3)
    assert (later.outbox.pending, later.outbox.events_published) == (run.outbox.pending[2:], 3)
    assert outbox.mark_published(later, 1, 1) == later


def test_a_reply_that_the_gateway_relayed_is_charged_and_only_checked():
    [forward] = chat("annotate").commands
    relayed = forwarded(forward, used={"tokens": 30})
    run, done = drive(chat("annotate", forwarded=relayed), proxying())
    assert (kinds(done), run.ledger.charged["tokens"]) == ("extract verify screen inspect", 30)


def test_what_the_providers_tools_found_joins_the_evidence():
    found = {"sources": SourcesParcel(ref="more"), "conversation": TurnsParcel(ref="turns")}
    for is_partial in (False, True):
        reply = partial(forwarded, **found, has_unseen_evidence=is_partial)
        _, done = drive(
            chat("block"), except_for(commands.ForwardChat, reply, otherwise=scripted())
        )
        verify = of_kind(done, commands.VerifyClaims)[0]
        assert (verify.sources, verify.is_partial) == (found["sources"], is_partial)


def test_a_late_check_of_calls_is_no_failure_of_the_guard():
    run, _ = drive(chat("block"), scripted(), until="forward")
    run = dispatch.on_reply(run, forwarded(run.commands[0], None, calls=CallsParcel(ref="calls")))
    late = dispatch.on_deadline(run)
    assert (bool(late.calls.why_unchecked), late.guard.has_failed) == (True, False)
