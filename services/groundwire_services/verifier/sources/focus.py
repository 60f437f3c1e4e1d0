"""A claim's subject in the evidence, and the passages that it includes and excludes."""

from dataclasses import dataclass
from functools import cached_property

from groundwire_contracts.internal.claims import Statement
from groundwire_services.verifier.conversation.actions import reported_call
from groundwire_services.verifier.conversation.calls import Call
from groundwire_services.verifier.records.amount_keys import narrowed_by_amounts
from groundwire_services.verifier.records.binding import Binding, bind
from groundwire_services.verifier.records.mentions import Mention, find_mentions
from groundwire_services.verifier.records.record import Record
from groundwire_services.verifier.sources.index import SourceIndex
from groundwire_services.verifier.sources.siblings import about_siblings
from groundwire_services.verifier.sources.stated import as_amount, speaks_of_time, values_in
from groundwire_shared.lang import ANY
from groundwire_shared.quantities import Value
from groundwire_shared.text.words import denies

_NEARBY, _JUST_BEFORE = 400, 80
"""Characters."""
_NEGATION_WITHIN = 2
"""Words."""


@dataclass(frozen=True)
class Focus:
    statement: Statement
    index: SourceIndex

    @cached_property
    def claimed(self) -> list[Value]:
        """The values in the claim, without those of its heading, which is checked separately."""
        statement = self.statement
        found = self._values(statement.standalone)
        if self.index.catalog.fields and not speaks_of_time(statement.standalone):
            found = [value if "1900" < value.text < "2050" else as_amount(value) for value in found]
        return [value for value in found if value.start >= statement.prefix_length]

    @cached_property
    def binding(self) -> Binding:
        statement, index = self.statement, self.index
        if not index.catalog.fields:
            return Binding()
        own = [m for m in self._own if m not in self.stale and not self._is_denied(m)]
        scope = [mention for text in statement.scope for mention in self._mentions(text)]
        scope += self._other_keys(own)
        spoken = [turn.text for turn in index.turns if turn.role in ("user", "assistant")]
        texts = (statement.earlier, statement.context, *spoken[:-4:-1])
        nearby = [m for text in texts for m in reversed(self._mentions(text[-_NEARBY:]))]
        binding = bind(statement.standalone, own, scope, nearby, index.catalog)
        return narrowed_by_amounts(binding, statement.standalone, self.claimed, index)

    @cached_property
    def stale(self) -> list[Mention]:
        """The claim's mentions of values that later results have replaced."""
        return [mention for mention in self._own if self.replaced.issuperset(mention.positions)]

    @cached_property
    def call(self) -> Call | None:
        """The call whose outcome the claim most likely reports."""
        return reported_call(self.statement, self.index.calls)

    @property
    def admits_user(self) -> bool:
        """Whether the user's own words count as evidence for the claim."""
        return self.statement.role in ("recap", "aside", "failure")

    @cached_property
    def replaced(self) -> set[int]:
        """The positions of outdated and withdrawn passages, unless the claim is about the past."""
        text, index = " ".join([self.statement.standalone, *self.statement.scope]), self.index
        if not (index.outdated or index.withdrawn) or ANY.withdrawn.search(text):
            return set()
        if ANY.past.search(text) or ANY.myths.search(text):
            return set()
        return index.outdated | (set() if denies(text) else index.withdrawn)

    @cached_property
    def off_subject(self) -> set[int]:
        """The positions of passages about other things of the subject's kind."""
        text = " ".join([self.statement.standalone, *self.statement.scope[:2]])
        rivals = self.index.catalog.positions_in(self.binding.rivals)
        return {*rivals, *about_siblings(text, self.index)}

    @cached_property
    def excluded(self) -> set[int]:
        said = range(self.index.first_said, len(self.index.passages))
        return {*self.replaced, *self.off_subject, *(() if self.admits_user else said)}

    @cached_property
    def bound(self) -> list[int]:
        """The positions of the bound records' fields, then of their parents' and children's."""
        catalog, binding = self.index.catalog, self.binding
        records = binding.records or binding.likely
        relatives = binding.view or {r for each in binding.likely for r in each.lineage()}
        order = {name: at for at, name in enumerate(self.index.by_source)}

        def place(record: Record) -> tuple[int, int]:
            first = catalog.fields[record][0]
            return -order[catalog.passages[first].source.id], first

        latest_first = sorted(records, key=place)
        own = (at for record in latest_first for at in catalog.fields[record])
        positions = (*own, *catalog.positions_in(relatives - records))
        return [at for at in positions if at not in self.excluded]

    def knows(self, term: str | None) -> bool:
        """Whether some evidence that may bear on the claim has this term."""
        postings = self.index.postings.get(term or "")
        return bool(postings and (self.admits_user or postings[0] < self.index.first_said))

    @cached_property
    def _own(self) -> list[Mention]:
        statement = self.statement
        return [
            m for m in self._mentions(statement.standalone) if m.start >= statement.prefix_length
        ]

    def _is_denied(self, mention: Mention) -> bool:
        """Whether the claim negates the mention: "not paid" must not select a paid bill."""
        before = self.statement.standalone[: mention.start].split()[-_NEGATION_WITHIN:]
        return not (mention.is_key or mention.is_date) and denies(" ".join(before))

    def _other_keys(self, own: list[Mention]) -> list[Mention]:
        """A key of the same table, in another column, that is mentioned just before the claim."""
        columns = {column for mention in own if mention.is_key for column in mention.columns}
        tables = {table for table, _ in columns}
        earlier = self._mentions(self.statement.earlier[-_JUST_BEFORE:]) if columns else []
        keys = (m for m in earlier if m.is_key and m.columns.isdisjoint(columns))
        return [m for m in keys if any(table in tables for table, _ in m.columns)][-1:]

    def _values(self, text: str) -> list[Value]:
        values = [*values_in(text, self.statement.language), *self.index.clock.relative_days(text)]
        return sorted(values, key=lambda value: value.start)

    def _mentions(self, text: str) -> list[Mention]:
        return find_mentions(text, self._values(text), self.index.catalog)
