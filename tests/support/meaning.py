"""What the checker and an answer make of a document's text."""

from groundwire_shared.documents import Document, chunk_document
from groundwire_shared.text.quotable import quotables
from support.verifying import by_rules, evidence


def quoted(text):
    """The parts that an answer could quote."""
    chunks = chunk_document(Document(None, "Title", text), "a")
    return [part.text for chunk in chunks for part in quotables(chunk)]


def premises(text):
    """The passages that the model could be shown."""
    return [passage.text for passage in evidence(text).passages]


def assert_twins(text, true, false):
    """The rules support the true claim or leave it to the model, and fault the false one."""
    index = evidence(text)
    assert by_rules(true, index) in (["supported"], ["model"]), premises(text)
    assert by_rules(false, index) not in (["supported"], ["model"]), premises(text)
