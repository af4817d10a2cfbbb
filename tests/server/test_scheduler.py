"""The scheduler, with real worker processes. Jobs wait at gates, so only their order is ever tested."""

import asyncio
import os
from contextlib import AsyncExitStack
from functools import partial

import psutil
import pytest

from tests.support import work
from tests.support.jobs import eventually
from tests.support.refusals import refused
from wordmeadow.server.jobs import queue, scheduler
from wordmeadow.server.jobs.job import Asker, Job, Priority
from wordmeadow.server.jobs.machine import Capacity, capacity
from wordmeadow.server.jobs.once import Once
from wordmeadow.server.jobs.scheduler import Scheduler
from wordmeadow.server.jobs.worker import Timeouts
from wordmeadow.server.ops.metrics import Metrics
from wordmeadow.words.languages import DEFAULT, language_for

# No worker is taken for stopped on a busy machine, unless a test says so.
PATIENT = Timeouts(answer=30, heartbeat=30)


class Bench:
    """A job is named `address/party/anything`."""

    def __init__(self, folder):
        self.folder, self.log, self.metrics, self.tasks = folder, folder / "log", Metrics(), {}
        self.log.touch()
        self.stack = AsyncExitStack()

    async def open(self, cores=1, workers=6, warm_up=work.warm_up, **timeouts):
        self.scheduler = Scheduler(
            Capacity(cores, workers), warm_up, self.metrics, PATIENT._replace(**timeouts)
        )
        await self.stack.enter_async_context(self.scheduler.running())

    def job(self, name, *, held=False, **options):
        noting = partial(work.noted, self.log, name, self._gate(name) if held else None)
        return Job("test", noting, Asker(*name.split("/")[:2]), **options)

    def ask(self, *names, **options):
        for name in names:
            self.tasks[name] = asyncio.create_task(self.scheduler.run(self.job(name, **options)))

    async def hold(self, name, **options):
        """Returns the process of a job that runs until it is let go."""
        self.ask(name, held=True, **options)
        return await eventually(lambda: self.process_of(name))

    def let_go(self, name):
        self._gate(name).touch()

    async def finish(self):
        return await asyncio.gather(*self.tasks.values())

    @property
    def started(self):
        return [line.split()[0] for line in self.log.read_text().splitlines()]

    def process_of(self, name):
        return dict(map(str.split, self.log.read_text().splitlines())).get(name)

    def _gate(self, name):
        return self.folder / name.replace("/", "-")


@pytest.fixture
async def bench(tmp_path):
    made = Bench(tmp_path)
    async with made.stack:
        yield made
        for task in made.tasks.values():
            task.cancel()
    assert not any(psutil.pid_exists(int(made.process_of(name))) for name in made.started)


@pytest.fixture
def no_job_is_long(monkeypatch):
    monkeypatch.setattr(scheduler, "_LONG", 1000)


@pytest.fixture
def use_is_light(monkeypatch):
    """On a busy machine any job could take a second, and so move its asker back."""
    monkeypatch.setattr(queue.FairQueue, "charge", lambda *_: None)


@pytest.mark.usefixtures("no_job_is_long", "use_is_light")
async def test_addresses_take_turns_and_so_do_the_rooms_at_each(bench):
    await bench.open()
    await bench.hold("first/a")
    bench.ask("school/a/1", "school/a/2", "school/a/3", "school/b/1", "school/c/1", "home/a/1", "home/a/2")
    bench.let_go("first/a")
    await bench.finish()
    expected = ["school/a/1", "home/a/1", "school/b/1", "home/a/2", "school/c/1", "school/a/2", "school/a/3"]
    assert bench.started[1:] == expected


@pytest.mark.usefixtures("no_job_is_long")
async def test_whoever_has_had_the_workers_for_long_goes_last_however_urgent(bench):
    await bench.open()
    await bench.hold("greedy/a")
    bench.ask("greedy/a/2", "greedy/b/1")
    await eventually(lambda: bench.metrics.job_seconds["test"] > 1.3)
    bench.ask("home/a/1", priority=Priority.UNHURRIED)
    bench.let_go("greedy/a")
    await bench.finish()
    assert bench.started[1:] == ["home/a/1", "greedy/b/1", "greedy/a/2"]


@pytest.mark.usefixtures("no_job_is_long", "use_is_light")
async def test_games_under_way_go_before_new_ones_and_a_waiting_job_can_become_urgent(bench):
    await bench.open()
    await bench.hold("school/first")
    bench.ask("school/idle", priority=Priority.UNHURRIED)
    bench.ask("school/new", priority=Priority.OPENING)
    late = bench.job("school/late", priority=Priority.UNHURRIED)
    bench.tasks["late"] = asyncio.create_task(bench.scheduler.run(late))
    bench.ask("school/playing")
    await eventually(lambda: bench.metrics.jobs_waiting == 4)
    late.priority = Priority.AWAITED
    bench.let_go("school/first")
    await bench.finish()
    assert [name[7:] for name in bench.started[1:]] == ["late", "playing", "new", "idle"]


@pytest.mark.usefixtures("no_job_is_long", "use_is_light")
async def test_a_game_that_takes_several_jobs_to_start_keeps_its_place(bench):
    await bench.open()
    await bench.hold("school/first")
    bench.ask("school/a/1", "school/b/1", "school/a/2", priority=Priority.UNHURRIED)
    bench.let_go("school/first")
    await bench.finish()
    assert bench.started[1:] == ["school/a/1", "school/a/2", "school/b/1"]


async def test_large_jobs_hold_up_neither_small_ones_nor_another_visitors(bench):
    await bench.open(cores=2)
    await bench.hold("greedy//1", large=True)
    bench.ask("greedy//2", "greedy/other-cookie/3", large=True)
    await bench.hold("home/a/large", large=True)
    bench.ask("greedy/a/small")
    await bench.tasks["greedy/a/small"]
    assert bench.started == ["greedy//1", "home/a/large", "greedy/a/small"]


@pytest.mark.usefixtures("no_job_is_long")
async def test_thinking_waits_for_no_other_work(bench):
    await bench.open()
    await bench.hold("school/a/upload")
    await bench.hold("school/a/daily", large=True, language=DEFAULT)
    assert await bench.scheduler.run(bench.job("school/b/move", language=DEFAULT))


async def test_abandoning_a_thought_does_not_cost_the_others_its_workers_data(bench):
    await bench.open()
    process = await bench.hold("greedy/a", language=DEFAULT)
    bench.tasks["greedy/a"].cancel()
    await eventually(lambda: bench.metrics.job_seconds["test"] > 1.3)
    bench.let_go("greedy/a")
    await eventually(lambda: not bench.metrics.jobs_running)
    await bench.scheduler.run(bench.job("home/a", language=DEFAULT))
    assert bench.process_of("home/a") == process


async def test_jobs_that_only_looked_small_make_way_and_cannot_take_every_worker(bench):
    await bench.open()
    await bench.hold("greedy//1")
    await bench.hold("greedy//2")
    bench.ask("greedy//3", "home/a")
    await bench.tasks["home/a"]
    assert bench.started == ["greedy//1", "greedy//2", "home/a"]


async def test_on_a_small_host_one_address_leaves_a_worker_for_thinking_even_its_own(bench):
    await bench.open(workers=3)
    await bench.hold("school//kit", large=True)
    await bench.hold("school//1")
    bench.ask("school//2", held=True)
    await eventually(lambda: bench.metrics.job_seconds["test"] > 4)
    assert await bench.scheduler.run(bench.job("school/a/move", language=DEFAULT))
    assert bench.started == ["school//kit", "school//1", "school/a/move"]


@pytest.mark.usefixtures("no_job_is_long")
async def test_every_core_is_used_and_no_more(bench):
    await bench.open(cores=3)
    processes = {await bench.hold(f"school/{room}") for room in "abc"}
    bench.ask("home/a")
    await eventually(lambda: bench.metrics.jobs_waiting)
    bench.let_go("school/b")
    await bench.tasks["home/a"]
    assert (len(processes), bench.metrics.workers) == (3, 3)
    assert bench.process_of("home/a") == bench.process_of("school/b")


async def test_a_full_queue_refuses_at_once_and_only_those_who_filled_it(bench):
    await bench.open()
    await bench.hold("greedy//first", large=True)
    bench.ask(*(f"greedy//{n}" for n in range(20)), large=True)
    bench.ask(*(f"greedy/cookie{n}" for n in range(20)), large=True)
    await asyncio.sleep(0)
    turned_away = [name for name, task in bench.tasks.items() if task.done()]
    assert turned_away == [
        *(f"greedy//{n}" for n in range(16, 20)),
        *(f"greedy/cookie{n}" for n in range(16, 20)),
    ]
    assert {bench.tasks[name].exception().reason for name in turned_away} == {"refusal.busy"}
    assert await bench.scheduler.run(bench.job("home/a", large=True)) == "home/a"


async def test_equal_jobs_are_done_once_even_if_the_first_asker_leaves(bench):
    await bench.open()
    await bench.hold("school/a")
    same = bench.job("school/a", held=True).work
    others = [asyncio.create_task(bench.scheduler.run(Job("test", same, Asker("home")))) for _ in range(200)]
    await asyncio.sleep(0)
    bench.tasks["school/a"].cancel()
    bench.let_go("school/a")
    assert await asyncio.gather(*others) == ["school/a"] * 200
    assert (bench.started, bench.metrics.jobs["test", "merged"]) == (["school/a"], 200)


async def test_an_equal_job_does_not_wait_in_the_first_askers_backlog(bench):
    await bench.open()
    await bench.hold("greedy//1", large=True)
    bench.ask("greedy//daily", large=True)
    await asyncio.sleep(0)
    same = Job("test", bench.job("greedy//daily").work, Asker("school"), large=True)
    assert await bench.scheduler.run(same) == await bench.tasks["greedy//daily"]


async def test_a_result_that_is_still_being_stored_is_not_worked_out_again(bench):
    await bench.open()
    once, storing, may_store, stored = Once(bench.scheduler), asyncio.Event(), asyncio.Event(), []

    async def read():
        return next(iter(stored), None)

    async def write(made):
        storing.set()
        await may_store.wait()
        stored.append(made)
        return made

    def ask():
        return asyncio.create_task(once.get("key", bench.job("school/a"), read, write))

    early = [ask(), ask()]
    await storing.wait()
    late = ask()
    await asyncio.sleep(0)
    may_store.set()
    assert [*await asyncio.gather(*early, late), await ask()] == ["school/a"] * 4
    assert bench.started == stored == ["school/a"]


async def test_abandoned_work_is_dropped_whether_it_waits_or_runs(bench, caplog):
    await bench.open()
    process = int(await bench.hold("greedy//1", large=True))
    bench.ask("greedy//2", large=True)
    await eventually(lambda: bench.metrics.jobs_waiting)
    for task in reversed(bench.tasks.values()):
        task.cancel()
    await eventually(lambda: not psutil.pid_exists(process))
    await bench.scheduler.run(bench.job("greedy//3", large=True))
    assert (bench.started, bench.metrics.jobs["test", "dropped"]) == (["greedy//1", "greedy//3"], 2)
    assert not caplog.records


@pytest.mark.parametrize("when", ["idle", "busy"])
@pytest.mark.parametrize(("harm", "cause"), [("kill", "ended"), ("suspend", "stopped")])
async def test_a_broken_worker_is_replaced_and_logged_and_its_job_is_done(bench, caplog, when, harm, cause):
    await bench.open(**{{"idle": "answer", "busy": "heartbeat"}[when]: 3 if harm == "suspend" else 30})
    worker = psutil.Process(int(await bench.hold("home/a/1")))
    if when == "idle":
        bench.let_go("home/a/1")
        await bench.finish()
    getattr(worker, harm)()
    bench.let_go("home/a/1")
    bench.ask("home/a/2")
    assert await bench.finish() == ["home/a/1", "home/a/2"]
    await eventually(lambda: not worker.is_running())
    assert (caplog.records[0].levelname, caplog.records[0].cause) == ("WARNING", cause)
    assert bench.metrics.workers_lost[cause] >= 1


async def test_a_job_that_never_ends_is_refused_and_its_worker_replaced(bench, caplog):
    await bench.open(job=4)
    await bench.hold("home/a/1")
    with refused("too_slow"):
        await bench.tasks["home/a/1"]
    assert await bench.scheduler.run(bench.job("home/a/2"))
    assert bench.process_of("home/a/1") != bench.process_of("home/a/2")
    assert [(record.cause, record.job) for record in caplog.records] == [("hung", "test")]


async def test_a_job_that_kills_its_workers_is_tried_twice_and_an_error_costs_no_worker(bench):
    await bench.open()
    with refused("failed"):
        await bench.scheduler.run(Job("test", partial(work.crash, bench.log), Asker("home")))
    with pytest.raises(ValueError, match="invalid literal"):
        await bench.scheduler.run(Job("test", partial(int, "ten"), Asker("home")))
    await bench.scheduler.run(Job("test", partial(print, "not a message", flush=True), Asker("home")))
    assert (bench.started, bench.metrics.workers_lost) == (["crash"] * 2, {"ended": 2})


async def test_workers_that_cannot_start_are_logged_with_the_cause_and_not_tried_for_ever(bench, caplog):
    await bench.open(warm_up=work.fail_to_warm_up)
    with refused("failed"):
        await bench.scheduler.run(bench.job("home/a"))
    assert ["The word data is missing" in record.cause for record in caplog.records] == [True, True]


async def test_a_worker_holds_one_language_and_the_longest_idle_makes_way_for_another(bench):
    await bench.open(workers=2)
    for name in ("en/1", "de/1", "en/2", "fr/1", "en/3"):
        await bench.scheduler.run(bench.job(name, language=language_for(name[:2])))
    english, german, _, french, again = map(bench.process_of, bench.started)
    assert (len({english, german, french}), again, bench.metrics.workers) == (3, english, 2)
    await eventually(lambda: not psutil.pid_exists(int(german)))


async def test_idle_workers_end(bench, monkeypatch):
    monkeypatch.setattr(scheduler, "_IDLE_REVIEW", 0.01)
    await bench.open(idle=0)
    for name in ("home/small", "home/large"):
        await bench.scheduler.run(bench.job(name, large=name == "home/large"))
    await eventually(lambda: not psutil.pid_exists(int(bench.process_of("home/large"))))
    assert psutil.pid_exists(int(bench.process_of("home/small")))


@pytest.mark.parametrize(
    ("groups", "files", "expected"),
    [
        ("", {}, (8, 20)),
        ("0::/", {"cpu.max": "max 100000", "memory.max": "max"}, (8, 20)),
        ("0::/", {"cpu.max": "150000 100000"}, (2, 8)),
        ("0::/a/b", {"a/cpu.max": "50000 100000", "a/b/cpu.max": "400000 100000"}, (1, 6)),
        ("0::/a", {"a/memory.max": str(2**30)}, (2, 4)),
        (
            "2:cpu,cpuacct:/gone",
            {"cpu,cpuacct/cpu.cfs_quota_us": "300000", "cpu,cpuacct/cpu.cfs_period_us": "100000"},
            (3, 10),
        ),
        ("2:cpu:/", {"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, (8, 20)),
        ("4:memory:/", {"memory/memory.limit_in_bytes": str(2**28)}, (1, 3)),
    ],
)
def test_the_capacity_follows_affinity_and_control_groups(tmp_path, monkeypatch, groups, files, expected):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(8), raising=False)
    monkeypatch.setattr(os, "sysconf", lambda _: 2**18, raising=False)
    for name, text in {
        "proc/self/cgroup": groups,
        **{f"sys/fs/cgroup/{k}": v for k, v in files.items()},
    }.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text + "\n")
    assert capacity(root=tmp_path) == expected
