"""OpenTelemetry metrics. `docs/operations.md` describes each one."""

from collections.abc import Mapping

from opentelemetry.sdk.metrics import MeterProvider
from opentelemetry.sdk.metrics.export import PeriodicExportingMetricReader

from groundwire_shared.settings import Settings
from groundwire_shared.telemetry.export import exporter_for, resource_of

_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300, 1800)
_MOST_TAG_VALUES = 100


class Metrics:
    """The instruments of one replica."""

    def __init__(self, service: str, settings: Settings) -> None:
        exporter = exporter_for("metrics")
        self._provider = MeterProvider(
            [PeriodicExportingMetricReader(exporter)] if exporter else [],
            resource_of(service, settings.environment),
            shutdown_on_exit=False,
        )
        meter = self._provider.get_meter("groundwire")
        self.stage_duration, self.run_duration = (
            meter.create_histogram(name, "s", explicit_bucket_boundaries_advisory=_SECONDS)
            for name in ("groundwire.stage.duration", "groundwire.run.duration")
        )
        self.backlog = meter.create_gauge("groundwire.backlog", "{message}")
        self.live_runs = meter.create_gauge("groundwire.runs.live", "{run}")
        self.stored_share = meter.create_gauge("groundwire.storage.used", "1")
        self._tag_values = {name: set[str]() for name in settings.metric_tags}
        self._verdicts = meter.create_counter("groundwire.verdicts", "{run}")
        self.unrecorded = meter.create_counter("groundwire.history.unrecorded", "{run}")
        self.spent_budgets = meter.create_counter("groundwire.budgets.spent", "{run}")
        self.dead_letters = meter.create_counter("groundwire.dead_letters", "{message}")

    def count_verdict(self, verdict: str, tags: Mapping[str, str]) -> None:
        """Counts a result by its verdict, and by the tags that the operator names."""
        attributes = {"verdict": verdict}
        for name in tags.keys() & self._tag_values.keys():
            seen = self._tag_values[name]
            if len(seen) < _MOST_TAG_VALUES:  # Callers choose them, and each is a time series.
                seen.add(tags[name])
            attributes[f"tag.{name}"] = tags[name] if tags[name] in seen else "_OTHER"
        self._verdicts.add(1, attributes)

    def close(self) -> None:
        """Exports the remaining measurements."""
        self._provider.shutdown()
