"""The translations between a provider's JSON and the proxy's one flow."""

import base64
import copy
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.provider import WRITERS, Call, Thinking

from groundwire_contracts import Correction, Edit
from groundwire_contracts.errors import SettingsError
from groundwire_shared.proxy.apis import APIS
from groundwire_shared.proxy.evidence import has_unseen_evidence, tool_turns
from groundwire_shared.proxy.text_parts import corrected_parts, joined
from groundwire_shared.proxy.upstream import proxied_endpoint
from groundwire_shared.settings import Settings

CHAT, RESPONSES, MESSAGES = APIS.values()
PARTS = [
    Thinking("Let me see."),
    "It costs $5. ",
    Call("pay", {"to": "Ann", "sum": 5}),
    Call("log", {}),
]


def corrected(api, reply, *rounds):
    """The reply after one edit in each round, each given as its old and its new words."""
    text, edits = joined(parts := api.text_parts(reply)), []
    for number, (old, new) in enumerate(rounds):
        at = text.index(old)
        where = {"round": number, "start": at, "end": at + len(old)}
        edits.append(Edit(kind="rewrite", old=old, new=new, reason="", **where))
        text = text.replace(old, new, 1)
    correction = Correction(text=text, verdict="grounded", edits=edits)
    return api.corrected(reply, corrected_parts(parts, correction))


def chunk(delta, **choice):
    return {"object": "chat.completion.chunk", "choices": [{"index": 0, "delta": delta, **choice}]}


@pytest.mark.parametrize("name", APIS)
def test_a_stream_adds_up_to_the_whole_reply_and_so_does_the_proxys_own(name):
    api, (whole, chunks) = APIS[name], WRITERS[name](PARTS, 1)
    for stream in (chunks, api.chunks_of(whole)):
        reply = api.gathered(stream)
        for call in reply.get("choices", [{}])[0].get("message", {}).get("tool_calls", []):
            del call["index"]
        assert {name: value for name, value in reply.items() if value is not None} == whole


def test_a_response_whose_last_event_has_no_output_is_read_from_its_deltas():
    _, chunks = WRITERS["responses"](["It costs $5."], 1)
    chunks = [chunk for chunk in chunks if not chunk["type"].endswith(".done")]
    chunks[-1]["response"]["output"] = []
    assert joined(RESPONSES.text_parts(RESPONSES.gathered(chunks))) == "It costs $5."


def test_annotations_move_with_their_words_and_go_with_them():
    text = "Delivery is free. Returns take 9 days. Ask Ann. The end."

    def notes(text, *quotes):
        starts = map(text.index, quotes)
        return [
            {"start_index": at, "end_index": at + len(q)}
            for at, q in zip(starts, quotes, strict=True)
        ]

    before = notes(text, "Delivery is free.", "Returns take 9 days.", "Ask Ann.")
    rounds = ("Delivery is free. ", ""), ("9", "30")
    after = notes(right := "Returns take 30 days. Ask Ann. The end.", "Ask Ann.")
    reply, _ = WRITERS["chat_completions"](
        [text, {"annotations": [{"url_citation": n} for n in before]}], 1
    )
    message = corrected(CHAT, reply, *rounds)["choices"][0]["message"]
    assert (message["content"], message["annotations"]) == (right, [{"url_citation": after[0]}])

    reply, _ = WRITERS["responses"](["It is 1.", text], 1)
    marks = [{"index": text.index(words)} for words in (" Returns", " The end")]
    reply["output"][1]["content"][0]["annotations"] = before + marks
    first, second = (
        item["content"][0] for item in corrected(RESPONSES, reply, ("1", "100"), *rounds)["output"]
    )
    assert (first["text"], second["text"]) == ("It is 100.", right)
    assert second["annotations"] == [*after, {"index": right.index(" The end")}]


def test_a_sentence_across_cited_blocks_is_one_text_and_a_changed_block_loses_its_citation():
    texts = ["Returns take ", "9 days", ". ", "Ask Ann.", " Delivery is free."]
    blocks = [{"type": "text", "text": text, "citations": [{"cited_text": text}]} for text in texts]
    assert joined(MESSAGES.text_parts({"content": blocks})) == "".join(texts)
    new = corrected(MESSAGES, {"content": blocks}, ("9", "30"), (" Delivery is free.", ""))
    assert new["content"] == [blocks[0], {"type": "text", "text": "30 days"}, *blocks[2:4]]


def test_the_report_is_not_put_on_azures_trailing_filter_chunk():
    last = [chunk({}, finish_reason="stop"), {"object": "", "choices": [{"index": 0}]}]
    assert ["groundwire" in each for each in CHAT.with_report(last, {})] == [True, False]


def test_audio_and_calls_that_share_an_index_are_gathered_whole():
    sounds = [chunk({"audio": {"data": base64.b64encode(s).decode()}}) for s in (b"a", b"bc")]
    calls = [
        chunk(
            {
                "tool_calls": [
                    {"index": 0, "id": name, "function": {"name": name, "arguments": "{}"}}
                ]
            }
        )
        for name in "fg"
    ]
    reply = CHAT.gathered(sounds + calls)
    assert base64.b64decode(reply["choices"][0]["message"]["audio"]["data"]) == b"abc"
    assert [(c.tool, c.text) for c in tool_turns(CHAT.output(reply))[1]] == [
        ("f", "{}"),
        ("g", "{}"),
    ]


@pytest.mark.parametrize(
    ("part", "is_unseen"),
    [
        ({"type": "document", "source": {"type": "base64", "data": "JVBE"}}, True),
        ({"type": "document", "source": {"type": "text", "data": "Text."}}, False),
        ({"type": "input_file", "file_id": "f"}, True),
        ({"type": "web_search_tool_result", "content": [{"type": "web_search_result"}]}, True),
        ({"type": "tool_result", "content": [{"type": "text", "text": "Text."}]}, False),
    ],
)
def test_evidence_without_a_text_is_unseen(part, is_unseen):
    assert has_unseen_evidence([{"role": "user", "content": [part]}]) == is_unseen


def test_a_key_goes_only_to_its_own_provider():
    def reached(provider, **options):
        endpoint = proxied_endpoint(provider, Settings(**options))
        return endpoint.url, endpoint.key

    openais, url = {"llm_url": "http://127.0.0.1:1/v1", "llm_key": "o"}, "http://127.0.0.1:2"
    assert reached("anthropic", **openais, anthropic_url=url) == (url, None)
    assert reached("anthropic", llm_model="m", llm_key="o", anthropic_url=url) == (url, None)
    assert reached("anthropic", **openais, anthropic_url=url, llm_keys={url: "a"}) == (url, "a")
    assert reached("anthropic", **openais, anthropic_key="a") == ("https://api.anthropic.com", "a")
    assert reached("anthropic", llm_model="anthropic:m", llm_key="a") == (None, "a")
    assert reached("openai", **openais, anthropic_key="a")[1] == "o"
    for provider, options in (("anthropic", openais), ("openai", {"anthropic_url": url})):
        with pytest.raises(SettingsError, match="The proxy needs"):
            reached(provider, **options)


def places_in(value):
    inner = (
        value.items()
        if isinstance(value, dict)
        else enumerate(value)
        if isinstance(value, list)
        else ()
    )
    for key, each in inner:
        yield value, key
        yield from places_in(each)


@settings(max_examples=300)
@given(st.sampled_from(list(APIS)), st.data())
def test_no_malformed_reply_is_an_error(name, data):
    """The router would try a failed step again, at the caller's cost."""
    api, (whole, chunks) = APIS[name], copy.deepcopy(WRITERS[name](PARTS, 1))
    junk = st.sampled_from([None, 7, "", "text", "\ud800", [], [7], [{}], {}, {"type": []}])
    for owner, key in data.draw(
        st.lists(
            st.sampled_from([*places_in(whole), *(p for c in chunks for p in places_in(c))]),
            max_size=6,
        )
    ):
        owner[key] = copy.deepcopy(data.draw(junk))
    for reply in (whole, api.gathered(chunks)):
        api.tokens(reply), api.begins_with_text(reply), has_unseen_evidence(api.output(reply))
        turns = [turn for kind in tool_turns(api.output(reply)) for turn in kind]
        assert all(turn.model_dump_json() for turn in turns)
        changed = [corrected(api, reply, ("", "New. "))] if api.text_parts(reply) else []
        for each in (reply, *changed, api.blocked(reply, "No.", is_json=False)):
            sent = api.with_report(api.chunks_of(each), {"action": "passed"})
            assert "groundwire" in json.dumps(sent)
