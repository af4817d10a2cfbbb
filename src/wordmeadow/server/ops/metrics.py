"""What a node counts as it works, and the Prometheus form of it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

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
    jobs: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By name and outcome."""
    job_seconds: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))
    job_wait_seconds: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))
    jobs_waiting: int = 0
    jobs_running: int = 0
    workers: int = 0
    workers_lost: Counter[str] = field(default_factory=Counter)

    def collect(self) -> Iterator[Metric]:
        yield GaugeMetricFamily("wordmeadow_connections", "Open sockets.", self.connections)
        yield GaugeMetricFamily("wordmeadow_open_rooms", "Rooms in this node's memory.", self.open_rooms)
        yield GaugeMetricFamily("wordmeadow_stored_rooms", "Rooms in the database.", self.stored_rooms)
        yield CounterMetricFamily("wordmeadow_actions", "Actions received.", self.actions)
        yield CounterMetricFamily("wordmeadow_conflicts", "Saves that another node beat.", self.conflicts)
        yield SummaryMetricFamily("wordmeadow_save_seconds", "Time to save.", self.saves, self.save_seconds)
        yield _counters("wordmeadow_refusals", "Refusals, by reason.", self.refusals, "reason")
        yield _counters("wordmeadow_jobs", "Slow jobs, by what became of them.", self.jobs, "job", "outcome")
        yield _counters("wordmeadow_job_seconds", "Time in a worker.", self.job_seconds, "job")
        yield _counters("wordmeadow_job_wait_seconds", "Time in the queue.", self.job_wait_seconds, "job")
        yield GaugeMetricFamily("wordmeadow_jobs_waiting", "Jobs in the queue.", self.jobs_waiting)
        yield GaugeMetricFamily("wordmeadow_jobs_running", "Jobs in a worker.", self.jobs_running)
        yield GaugeMetricFamily("wordmeadow_workers", "Worker processes.", self.workers)
        yield _counters("wordmeadow_workers_lost", "Workers that broke.", self.workers_lost, "cause")

    def exposition(self) -> bytes:
        registry = CollectorRegistry()
        registry.register(self)
        ProcessCollector(registry=registry)
        return generate_latest(registry)


def _counters(name: str, explanation: str, counts: Mapping[Any, float], *labels: str) -> Metric:
    family = CounterMetricFamily(name, explanation, labels=labels)
    for key, count in counts.items():
        family.add_metric(key if isinstance(key, tuple) else [key], count)
    return family
