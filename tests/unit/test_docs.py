"""The manual's links lead somewhere, and it lists every setting and page."""

import re
from pathlib import Path

import pytest

from groundwire_shared.settings import Settings

ROOT = Path(__file__).parents[2]
MANUAL = sorted((ROOT / "docs").glob("*.md"))
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *MANUAL]


def prose_of(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors_of(page):
    headings = re.findall(r"^#+ (.+)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def leads_somewhere(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors_of(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    links = re.findall(r"\]\((?!https?:)([^)]+)\)", prose_of(page))
    assert [link for link in links if not leads_somewhere(link, page)] == []


def test_every_page_that_the_code_names_exists():
    files = [ROOT / "justfile", ROOT / "docker-compose.yml"]
    for folder in ("contracts", "shared", "services", "infra"):
        files += [*(ROOT / folder).rglob("*.py"), *(ROOT / folder).rglob("*.toml")]
    text = "\n".join(file.read_text(encoding="utf-8") for file in files)
    assert set(re.findall(r"(?<!/)docs/([\w-]+\.md)", text)) <= {page.name for page in MANUAL}


def test_the_readme_lists_every_page():
    readme = prose_of(ROOT / "README.md")
    assert [page.name for page in MANUAL if f"(docs/{page.name})" not in readme] == []


def test_every_setting_is_documented():
    names = " ".join(re.findall(r"^\| (`[^|]+)", prose_of(ROOT / "docs/settings.md"), re.MULTILINE))
    assert set(re.findall(r"`(\w+)`", names)) == set(Settings.model_fields)
