"""What a node counts as it works, and the Prometheus form of it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from prometheus_client import CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric, SummaryMetricFamily
from prometheus_client.registry import Collector


@dataclass(slots=True, eq=False)
class Metrics(Collector):
    """Plain numbers, so that counting costs a move next to nothing."""

    connections: int = 0
    open_rooms: int = 0
    stored_rooms: int = 0
    actions: int = 0
    saves: int = 0
    save_seconds: float = 0
    conflicts: int = 0
    refusals: Counter[str] = field(default_factory=Counter)

    def collect(self) -> Iterator[Metric]:
        yield GaugeMetricFamily("wordmeadow_connections", "Open sockets.", self.connections)
        yield GaugeMetricFamily("wordmeadow_open_rooms", "Rooms in this node's memory.", self.open_rooms)
        yield GaugeMetricFamily("wordmeadow_stored_rooms", "Rooms in the database.", self.stored_rooms)
        yield CounterMetricFamily("wordmeadow_actions", "Actions received.", self.actions)
        yield CounterMetricFamily("wordmeadow_conflicts", "Saves that another node beat.", self.conflicts)
        yield SummaryMetricFamily("wordmeadow_save_seconds", "Time to save.", self.saves, self.save_seconds)
        refusals = CounterMetricFamily("wordmeadow_refusals", "Refusals, by reason.", labels=["reason"])
        for reason, count in self.refusals.items():
            refusals.add_metric([reason], count)
        yield refusals

    def exposition(self) -> bytes:
        registry = CollectorRegistry()
        registry.register(self)
        ProcessCollector(registry=registry)
        return generate_latest(registry)
