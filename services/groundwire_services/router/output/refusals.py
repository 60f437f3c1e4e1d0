"""A refusal, in the question's language. It speaks of the search, and asserts nothing else."""

from typing import Literal

from groundwire_shared.text.questions import language_of_question

_NOT_FOUND = {
    "en": "I found no answer to this in {places}. I searched for {queries}.",
    "fr": "Je n’ai pas trouvé de réponse dans {places}. J’ai cherché {queries}.",
}
_CUT_SHORT = {
    "en": "I could not finish searching {places} for {queries}, "
    "so I cannot say whether there is an answer.",
    "fr": "Je n’ai pas pu terminer la recherche de {queries} dans {places}, "
    "et je ne sais donc pas si la réponse s’y trouve.",
}
_OTHERS = {
    "blocked": {
        "en": "I cannot help with this request.",
        "fr": "Je ne peux pas traiter cette demande.",
    },
    "withheld": {
        "en": "I have no answer that a reviewer has approved.",
        "fr": "Je n’ai pas de réponse approuvée par une relecture.",
    },
    "unverified": {
        "en": "I cannot give this answer, because it could not be verified.",
        "fr": "Je ne peux pas donner cette réponse, car elle n’a pas pu être vérifiée.",
    },
    "offer": {
        "en": "You can escalate this question to a person.",
        "fr": "Vous pouvez transmettre cette question à une personne.",
    },
}
_COLLECTION = {"en": "the collection {}", "fr": "la collection {}"}
_QUOTED = {"en": "“{}”", "fr": "«\u00a0{}\u00a0»"}
_LONGEST_QUERY = 120


def refusal(
    queries: list[str], collection: str | None, tools: list[str], *, cut_short: bool
) -> str:
    """The first query is the question."""
    language = _language(queries[0])
    quote = _QUOTED[language].format
    places = [_COLLECTION[language].format(quote(collection))] if collection else []
    return (_CUT_SHORT if cut_short else _NOT_FOUND)[language].format(
        places=", ".join([*places, *tools]), queries=", ".join(quote(_short(q)) for q in queries)
    )


def saying(what: Literal["blocked", "withheld", "unverified", "offer"], question: str) -> str:
    return _OTHERS[what][_language(question)]


def _language(question: str) -> str:
    return "fr" if language_of_question(question[-10_000:]) == "fr" else "en"


def _short(query: str) -> str:
    line = " ".join(query.split())
    return line if len(line) <= _LONGEST_QUERY else line[:_LONGEST_QUERY] + "…"
