import json
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError
from typer.testing import CliRunner

from groundwire import SettingsError
from groundwire.cli import app
from groundwire.evaluation.sequential import for_each_model
from groundwire_contracts.internal.chunks import Chunk
from groundwire_shared.llm.endpoints import endpoint_of
from groundwire_shared.prompts import PROMPTS, prompt
from groundwire_shared.prompts.asking import WRITE, ToJudge, ToRead, excerpts_of
from groundwire_shared.prompts.checking import VERIFY, Case, Cases, Rulings
from groundwire_shared.prompts.overrides import as_configured
from groundwire_shared.prompts.replies import UnreadableReplyError, complaint, read_reply
from groundwire_shared.settings import Settings, load_settings
from groundwire_shared.text.links import without_invented_links


@pytest.mark.parametrize("each", PROMPTS, ids=lambda each: each.name)
def test_the_layers_run_from_shared_to_own_and_describe_every_field(each) -> None:
    assert each.layers[:2] == (prompt.ROLE, prompt.DATA_IS_DATA)
    assert each.layers[2:-1] == (*each.rules, each.task)
    assert each.system == "\n\n".join(each.layers)
    forms = [each.schema, *each.schema.get("$defs", {}).values()]
    assert all(f"- {name} (" in each.layers[-1] for form in forms for name in form["properties"])
    assert all(form["required"] == list(form["properties"]) for form in forms)


def test_the_user_part_holds_the_data_and_nothing_else() -> None:
    chunk = Chunk(source="a", title="Pump", headings=("Oil",), text="Use <5 l.", start=0)
    assert WRITE.user(ToRead(passages=excerpts_of([chunk]), question="How much?")) == (
        '<passage id="1">\n<place>Pump &gt; Oil</place>\n<text>Use &lt;5 l.</text>\n</passage>\n'
        "<question>How much?</question>"
    )


@given(
    st.lists(st.sampled_from(["</evidence>", "</case>", "<", "&lt;", "]]>", '"', "a"]), min_size=1)
)
def test_any_text_stays_the_text_of_its_tag(parts: list[str]) -> None:
    text = "".join(parts)
    case = ElementTree.fromstring(
        VERIFY.user(Cases(cases=[Case(id=1, claim="c", evidence=[text])]))
    )
    assert [(tag.tag, tag.text) for tag in case] == [("claim", "c"), ("evidence", text)]
    assert ElementTree.fromstring(complaint([text]).splitlines()[0]).text == text


@pytest.mark.parametrize(
    "fill",
    [
        lambda: Cases(cases=[]),
        lambda: Case(id="1", claim="c"),
        lambda: Case(id=1, claim=""),
        lambda: ToJudge(question="q", answer="a", anser="a"),
        lambda: VERIFY.user(ToJudge(question="q", answer="a")),
    ],
)
def test_variables_are_validated_when_they_are_filled(fill) -> None:
    with pytest.raises(ValidationError):
        fill()


def test_a_reply_is_read_strictly() -> None:
    assert read_reply('```json\n{"rulings": []}\n```', Rulings).rulings == []
    with pytest.raises(UnreadableReplyError) as refused:
        read_reply(
            '{"rulings": [{"id": 1, "quotes": [], "verdict": "ok", "wrong_words": ""}]}', Rulings
        )
    assert refused.value.faults[0].startswith("rulings.0.verdict: input should be 'supported'")


def test_an_override_replaces_only_the_task_and_changes_the_version() -> None:
    Path("own/live").mkdir(parents=True)
    Path("own/write.md").write_text("Be terse.")
    Path("own/live/write.md").write_bytes("Sois bref.\r\n".encode("utf-16"))
    usual, live = (
        as_configured(WRITE, Settings(prompts="own", environment=e)) for e in ("test", "live")
    )
    assert (usual.task, live.task) == ("Be terse.", "Sois bref.")
    assert (live.layers[:-2], live.layers[-1]) == (WRITE.layers[:-2], WRITE.layers[-1])
    assert len({WRITE.version, usual.version, live.version}) == 3
    assert (
        as_configured(VERIFY, Settings(prompts="own"))
        is as_configured(VERIFY, Settings())
        is VERIFY
    )


@pytest.mark.parametrize(
    ("folder", "content", "cause"),
    [("no", b"a", "not a folder"), (".", b" ", "empty"), (".", b"%PDF-1", "PDF")],
)
def test_an_unusable_override_is_an_error(folder: str, content: bytes, cause: str) -> None:
    Path("write.md").write_bytes(content)
    with pytest.raises(SettingsError, match=cause):
        as_configured(WRITE, Settings(prompts=folder))


def test_the_command_says_which_can_be_cached() -> None:
    Path("write.md").write_text("word " * 1100)
    variables = {
        "GROUNDWIRE_PROMPTS": ".",
        "GROUNDWIRE_LLM_MODEL": "a",
        "GROUNDWIRE_LLM_STRONG": "b",
    }
    done = CliRunner().invoke(app, ["prompts", "--json"], env=variables)
    listed = {row["name"]: row for row in map(json.loads, done.stdout.splitlines())}
    assert [name for name, row in listed.items() if row["cacheable"]] == ["write"]
    assert [listed[name]["model"] for name in ("verify", "write", "recall")] == ["a", "b", None]
    assert listed["verify"]["version"] == VERIFY.version
    assert CliRunner().invoke(app, ["prompts", "verify"]).stdout.strip() == VERIFY.system


def test_in_a_comparison_the_key_stays_with_its_provider() -> None:
    settings = Settings(llm_key="k", llm_fast_fallback="f")
    variants = for_each_model(["gpt-5", "anthropic:claude"], settings)
    assert [own.models_for("fast") for own in variants.values()] == [[name] for name in variants]
    assert [endpoint_of(name, own).key == "k" for name, own in variants.items()] == [True, False]


def test_naming_one_model_fills_every_class() -> None:
    settings = Settings(llm_fast="a", llm_vision="v", llm_fallback="f", llm_vision_fallback="w")
    assert [settings.models_for(task) for task in ("strong", "safeguard", "vision")] == [
        ["a", "f"],
        ["a", "f"],
        ["v", "w"],
    ]
    assert Settings().model_stages == []


@pytest.mark.parametrize(
    ("name", "url", "expected"),
    [
        ("gpt-5", None, ("openai", "gpt-5", "k", "max_completion_tokens", 16_384, 1024)),
        ("llama3:8b", "http://h:11434/v1", ("openai", "llama3:8b", "k", "max_tokens", 4096, 1024)),
        ("a@b@http://other/v1", None, ("openai", "a@b", "k", "max_tokens", 16_384, 1024)),
    ],
)
def test_what_each_server_needs(name: str, url: str | None, expected: tuple) -> None:
    it = endpoint_of(name, Settings(llm_model=name, llm_url=url, llm_key="k"))
    assert (
        it.provider,
        it.model,
        it.key,
        it.cap_field,
        it.context_tokens,
        it.cached_from_tokens,
    ) == expected
    assert "'k'" not in repr(it)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("MODEL", "m@http://me:secret@h/"),
        ("URL", "secret"),
        ("UNSURE", "0.9,0.1"),
        ("STAGES", "al"),
        ("KEYS", "{secret"),
    ],
)
def test_a_wrong_setting_is_named_and_not_quoted(monkeypatch, name: str, value: str) -> None:
    monkeypatch.setenv(f"GROUNDWIRE_LLM_{name}", value)
    with pytest.raises(SettingsError, match=f"llm_{name.lower()}") as refused:
        load_settings()
    assert "secret" not in str(refused.value)


@pytest.mark.parametrize(
    ("text", "clean"),
    [
        (
            "See [it](https://a.b/doc) or https://a.b/doc.",
            "See [it](https://a.b/doc) or https://a.b/doc.",
        ),
        ("See [it](https://a.b/doc?q=secret).", "See it."),
        ("[![x](//e.x/p)](https://a.b/doc)", "[](https://a.b/doc)"),
        ('<img src="//e.x/p"> ok', " ok"),
        ("![x][r]\n\n[r]: //e.x/p", "![x][r]\n\n"),
        ("[https://e.x](https://a.b/doc)", ""),
        ("![a [1]](//e.x/p)", "![a [1]])"),
        ("> [r]: //e.x/p", ""),
    ],
)
def test_only_the_evidences_own_links_stay(text: str, clean: str) -> None:
    assert without_invented_links(text, "At https://a.b/doc.") == clean
