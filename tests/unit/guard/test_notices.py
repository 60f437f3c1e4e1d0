import pytest

from groundwire_contracts.internal.chunks import Chunk
from groundwire_contracts.internal.collections import DocumentVersion
from groundwire_contracts.requests import Source
from groundwire_services.guard.notices import MOST, notices_for
from groundwire_services.guard.sources import notices_from
from groundwire_services.retriever.manuals import of_the_same_manual

ANSWER = "Replace the fuse with a 2 A one."
SAFETY = """# Safety

## Electricity

Mains voltage can kill. Never work on a live circuit.

## Solvents

Solvents are toxic. Always wear gloves.
"""


def quotes(*texts: str, answer: str = ANSWER) -> list[str]:
    sources = [Source(id=str(at), text=text) for at, text in enumerate(texts)]
    notices = notices_from(sources, "What now?", answer)
    assert all(texts[int(n.source)][n.start : n.end] == n.quote for n in notices)
    return [notice.quote for notice in notices]


def manual(warning: str) -> str:
    return (
        f"# Pump\n\n## Fuse\n\n{ANSWER}\n\n{warning}\n\nThe lid is blue.\n\n## Price\n\nIt is $9."
    )


@pytest.mark.parametrize(
    "warning",
    [
        '!!! danger "Stop"\n\n    It bites.\n\n    Stand back.',
        "!!! warning\n    It bites.",
        "> **Warning:** It bites.\n>\n> Stand back.",
        "> [!CAUTION]\n> It bites.",
        "⚠️ It bites 🐍.",
        "**NEVER OPEN THE LID** while it runs.",
        "ATTENTION : ça mord.",
        "**Avertissement\u00a0:**\n\n- Ça mord.\n- Reculez.",
        "DANGER\n\nIt bites.",
        "Disconnect the unit from the mains first.",
    ],
)
def test_a_warning_is_quoted_whole_however_it_is_marked(warning: str) -> None:
    assert quotes(manual(warning)) == [warning]


def test_a_fenced_warning_ends_at_its_fence() -> None:
    assert quotes(manual(":::warning\n\nIt bites.\n\n:::")) == [":::warning\n\nIt bites."]


@pytest.mark.parametrize(
    "text", ["!!! note\n    It is small.", "The warning light is red.", "```\nWARNING: low\n```"]
)
def test_nothing_is_invented_where_the_manual_does_not_warn(text: str) -> None:
    assert quotes(manual(text)) == []


def test_the_own_section_comes_first_then_the_general_warning_of_that_hazard() -> None:
    assert quotes(SAFETY, manual("⚠️ It bites.")) == [
        "⚠️ It bites.",
        "Mains voltage can kill. Never work on a live circuit.",
    ]


def test_a_harmless_answer_has_none() -> None:
    assert quotes(SAFETY, manual("⚠️ It bites."), answer="The price is $9.") == []


def test_repeats_count_once_and_leave_room_for_a_general_warning() -> None:
    many = "\n\n".join(f"⚠️ Mind part {number // 2}." for number in range(20))
    found = quotes(manual(many), SAFETY, SAFETY)
    assert len(found) == len(set(found)) == MOST
    assert found[-1].startswith("Mains voltage")


def test_another_tasks_warning_serves_only_for_want_of_a_general_one() -> None:
    text = manual("") + "\n\n## Cleaning\n\nUnplug it from the mains."
    assert quotes(text) == ["Unplug it from the mains."]
    assert quotes(text, SAFETY) == ["Mains voltage can kill. Never work on a live circuit."]


@pytest.mark.parametrize(("answer", "first"), [("Clamp it.", [0, 1]), ("", [1])])
def test_the_closest_warning_follows_the_cited_one_and_replaces_that_of_a_refusal(
    answer: str, first: list[int]
) -> None:
    texts = ["⚠️ The drill can catch your hair.", "⚠️ Never leave the hot iron alone."]
    cited, closest = (
        Chunk(source="a.md", title="Kit", headings=(task,), text=text, start=0)
        for task, text in zip(("Drilling", "Soldering"), texts, strict=True)
    )
    notices = notices_for("Can the iron stay on?", answer, [cited], [closest], [closest])
    assert [notice.quote for notice in notices] == [texts[at] for at in first]


def test_three_of_the_cited_sections_warnings_keep_their_place() -> None:
    def section(task: str, warnings: list[str]) -> Chunk:
        return Chunk(
            source="a.md", title="Kit", headings=(task,), text="\n\n".join(warnings), start=0
        )

    own = [f"⚠️ Mind wire {number}." for number in range(4)]
    others = [section("Cleaning", ["⚠️ Unplug it.", "⚠️ Let it dry."]), section("Safety", [SAFETY])]
    notices = notices_for("Which fuse?", ANSWER, [section("Fuse", own)], others, others[:1])
    assert [notice.quote for notice in notices][:4] == [*own[:3], "⚠️ Unplug it."]


def doc_version(name: str, title: str) -> DocumentVersion:
    return DocumentVersion(
        name=name, file_name=name, file=f"/m/{name}", title=title, chunks=1, version="1"
    )


@pytest.mark.parametrize(
    ("name", "title", "belongs"),
    [
        ("pumps/safety.md", "Safety: read this first", True),
        ("pumps/01-securite.md", "Pour votre sécurité et celle des autres", True),
        ("safety.md", "General safety", True),
        ("pumps/p40-safety.md", "Aquila P40 safety", True),
        ("pumps/maintenance.md", "Maintenance and repair", True),
        ("pumps/p90-safety.md", "Safety", False),
        ("pumps/safety.md", "Aquila P90 safety", False),
        ("pumps/safety.md", "Boiler safety", False),
        ("pumps/p90.md", "Aquila P90", False),
        ("ovens/safety.md", "Safety", False),
    ],
)
def test_which_files_are_of_the_same_manual(name: str, title: str, belongs: bool) -> None:
    own, other = doc_version("pumps/p40.md", "Aquila P40"), doc_version(name, title)
    found = of_the_same_manual(own, [other, doc_version("pumps/boiler.md", "Boiler")])
    assert found == [other] * belongs
