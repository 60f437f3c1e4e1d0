"""The passages that the figures of a computed result came from."""

from collections.abc import Sequence
from decimal import Decimal

from groundwire_contracts.internal.chunks import Chunk, Passage
from groundwire_services.generator.agent.calls import amounts_in
from groundwire_shared.text.words import terms_of

_FOR_A_FIGURE = 2
_MOST = 8


def with_operands(result: Passage, earlier: Sequence[Passage], call: str) -> Passage:
    """A computed result with its operands' passages. Any other passage is returned unchanged."""
    if not (result.is_calculated or result.is_computed):
        return result
    figures = amounts_in(result.text.rpartition(" = ")[0] if result.is_calculated else result.text)
    held = {passage.key: figures & _figures_of(passage) for passage in earlier}
    call_terms = set(terms_of(call))

    def fit(passage: Passage) -> tuple[int, int]:
        return len(held[passage.key]), len(call_terms.intersection(terms_of(passage.in_context)))

    # A figure may stand in many passages. Among equals, the latest is the likeliest.
    ranked = sorted((p for p in reversed(earlier) if held[p.key]), key=fit, reverse=True)
    by_figure = [[p for p in ranked if figure in held[p.key]] for figure in sorted(figures)]
    chosen = [own[at] for at in range(_FOR_A_FIGURE) for own in by_figure if at < len(own)]
    operands = {chunk.key: chunk for passage in chosen for chunk in passage.with_operands}
    return result.model_copy(update={"operands": tuple(operands.values())[:_MOST]})


def _figures_of(passage: Chunk) -> set[Decimal]:
    """The figures that a passage is the source of. For a calculation, that is only its result."""
    text = passage.text.rpartition(" = ")[2] if passage.is_calculated else passage.in_context
    return amounts_in(text)
