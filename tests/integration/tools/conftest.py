import pytest
from support.world import Wikipedia, service

from groundwire_services.tools.client import session

PAGES = {
    "Foo": "Foo may refer to Lake Foo or Foo Tower.",
    "Foo River": "The Foo River flows into Lake Foo.",
    "Lake Foo": "Lake Foo is a lake in Norway.\n\n== Geography ==\nLake Foo is 12 metres deep. "
    "The lake freezes in winter. Was Lake Foo drained by monks?"
    "\n\n== References ==\nLake Foo is a book.",
    "Lake Foo (Texas)": "Lake Foo is 99 metres deep.",
    "Tour Foo": "La tour Foo est une tour située à Lyon. Elle mesure 80 mètres de haut.",
}


@pytest.fixture(autouse=True)
def _no_back_off(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(session, "back_off_s", lambda _: 0)


@pytest.fixture
def wikipedia(monkeypatch: pytest.MonkeyPatch):
    with service(Wikipedia(PAGES, {"Foovatnet": "Lake Foo"})) as served:
        monkeypatch.setenv("GROUNDWIRE_WIKIPEDIA_URL", served.url + "/{lang}/api.php")
        monkeypatch.setenv("GROUNDWIRE_CONTACT", "ops@example.org")
        monkeypatch.setenv("GROUNDWIRE_TOOLS", "wikipedia")
        monkeypatch.setenv("GROUNDWIRE_TOOL_TUNING", '{"wikipedia": {"per_minute": 1e6}}')
        yield served
