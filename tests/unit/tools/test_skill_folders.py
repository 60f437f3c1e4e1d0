"""Folders that follow the Agent Skills specification."""

from pathlib import Path

import pytest

from groundwire_contracts.errors import SettingsError
from groundwire_services.tools.skills.folders import skills_in


def load(folder: Path, name: str, lines: int) -> list[str]:
    (folder / "skill").mkdir()
    body = f"{'Do this. ' * 9}\n" * lines
    (folder / "skill" / "SKILL.md").write_text(f"---\nname: {name}\ndescription: A.\n---\n{body}")
    return [skill.name for skill in skills_in(folder)]


@pytest.mark.parametrize(("name", "lines"), [("3d-printing", 1), ("long", 490)])
def test_a_valid_skill_is_loaded(tmp_path: Path, name: str, lines: int) -> None:
    assert load(tmp_path, name, lines) == [name]


@pytest.mark.parametrize(("name", "lines"), [("-printing", 1), ("long", 1000)])
def test_any_other_is_refused(tmp_path: Path, name: str, lines: int) -> None:
    with pytest.raises(SettingsError, match=r"SKILL\.md"):
        load(tmp_path, name, lines)
