import pytest

from groundwire_services.tools.wikipedia.articles import as_markdown, names_to_search


@pytest.mark.parametrize(
    ("about", "language", "names"),
    [
        ("The blue whale is a mammal.", "en", ["Ocean", "blue whale"]),
        ("La baleine bleue est un mammifère.", "fr", ["Ocean", "baleine bleue"]),
        ("The baby needs a nap.", "en", ["Ocean"]),  # "a" is a verb only in French.
    ],
)
def test_a_described_subject_is_found_by_the_claims_language(about, language, names) -> None:
    assert names_to_search("Ocean", about, language) == names


@pytest.mark.parametrize("heading", ["External links", "Notes et références"])
def test_an_article_ends_at_the_back_matter_of_any_language(heading: str) -> None:
    assert as_markdown(f"A lake.\n== {heading} ==\nA book.") == "A lake.\n"
