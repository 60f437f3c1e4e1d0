"""The words that the file readers look for, from each language's `documents.toml`."""

from dataclasses import dataclass

from groundwire_shared.lang import Phrases, load_all


@dataclass(frozen=True)
class DocumentWording:
    """The keys of `documents.toml`."""

    step_labels: Phrases
    """The word in "Step 1". Its case counts."""
    warning_labels: Phrases
    """Words that label a warning, or name a Word style for one. In lower case."""
    note_labels: Phrases
    page_labels: Phrases
    """The first word in "Page 2 of 9". Its case counts."""
    page_totals: Phrases
    """The second word in "Page 2 of 9"."""
    placeholder_titles: Phrases
    """Titles that a program fills in when the author gave none."""
    yes: Phrases
    """What a spreadsheet's cell says for true. In lower case."""
    no: Phrases
    continuations: Phrases
    """Words in a note which says that a table goes on over the page."""
    sheet_names: Phrases
    """The word in "Sheet1", which a program gives to a sheet that has no name."""
    table_labels: Phrases
    """The word in "Table 2"."""


# All languages together: a label is too short to tell, and templates are often in another language.
WORDING = load_all(DocumentWording, "documents")
