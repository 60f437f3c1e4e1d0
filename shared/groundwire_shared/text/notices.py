"""The sentences that the corrector writes itself, and that the extractor knows as no claims."""

STEP_REMOVED = {
    "en": "[Removed: the sources do not support this step.]",
    "fr": "[Supprimé : les sources ne confirment pas cette étape.]",
}
NO_ANSWER = {
    "en": "The sources do not support an answer.",
    "fr": "Les sources ne permettent pas de répondre.",
}
NOTICES = frozenset([*STEP_REMOVED.values(), *NO_ANSWER.values()])
