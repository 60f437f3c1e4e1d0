"""A refusal, in the question's language. It speaks of the search, and asserts nothing else."""

from groundwire_shared.text.questions import language_of_question

_NOT_FOUND = {
    "en": "I found no answer to this in the collection {collection}. I searched for {queries}.",
    "fr": "Je n’ai pas trouvé de réponse dans la collection {collection}. J’ai cherché {queries}.",
}
_CUT_SHORT = {
    "en": "I could not finish searching the collection {collection} for {queries}, "
    "so I cannot say whether it has an answer.",
    "fr": "Je n’ai pas pu terminer la recherche de {queries} dans la collection {collection}, "
    "et je ne sais donc pas si la réponse s’y trouve.",
}
_QUOTED = {"en": "“{}”", "fr": "«\u00a0{}\u00a0»"}
_LONGEST_QUERY = 120


def refusal(queries: list[str], collection: str, *, cut_short: bool) -> str:
    """The first query is the question."""
    language = "fr" if language_of_question(queries[0]) == "fr" else "en"
    quote = _QUOTED[language].format
    return (_CUT_SHORT if cut_short else _NOT_FOUND)[language].format(
        collection=quote(collection), queries=", ".join(quote(_short(q)) for q in queries)
    )


def _short(query: str) -> str:
    line = " ".join(query.split())
    return line if len(line) <= _LONGEST_QUERY else line[:_LONGEST_QUERY] + "…"
