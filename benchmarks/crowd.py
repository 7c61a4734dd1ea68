"""A whole class on one server, over loopback."""

import asyncio
from dataclasses import replace
from itertools import cycle

import numpy as np
import psutil

from benchmarks.serving import User, baseline
from benchmarks.timing import heading, noisy_csv, report
from perceptron.core.settings import MAX_EPOCHS, Settings
from perceptron.datasets.data import Data, Draw
from perceptron.datasets.guessing import guess_choices
from perceptron.datasets.readers.table_file import TableFile
from perceptron.datasets.samples import sample_data
from perceptron.experiments.stored_format import Experiment, to_json
from tests.harness import Server

RULES = (Settings(), Settings(rule="adaline", learning_rate=0.001), Settings(kernel="rbf"))


async def wait_at_once(server: Server) -> float:
    """The 95th percentile wait when 30 users act together, ten times over."""
    users = [await User.joining(server) for _ in range(30)]
    waits: list[float] = []
    for turn in range(10):
        actions = (
            user.click(4 + turn / 9, 4 + k / 30, 1) if user.components else user.rerun() for k, user in enumerate(users)
        )
        waits += await asyncio.gather(*actions)
    await asyncio.gather(*(user.socket.close() for user in users))
    return float(np.percentile(waits, 95))


async def long_lecture(server: Server) -> None:
    """The users differ in data and rule. Half of those with the plain perceptron add a third class."""
    users = [await User.joining(server) for _ in range(100)]
    samples = [sample_data(Draw("overlap", seed=k)) for k in range(len(users))]
    for user, data, settings in zip(users, samples, cycle(RULES)):
        await user.restore(to_json(Experiment(data, settings)))
    starts, megabytes = [data.table.columns[0].values.tolist() for data in samples], []
    signs = [1 if k % (2 * len(RULES)) else 2 for k in range(len(users))]
    for turn in range(40):
        # Adding points grows each user's undo history. Undoing and redoing should then grow nothing.
        await asyncio.gather(
            *(
                user.click(k + turn / 100, 0, signs[k]) if turn < 20 else user.ask("redo" if turn % 2 else "undo")
                for k, user in enumerate(users)
            )
        )
        if turn % 10 == 9:
            megabytes.append(f"{psutil.Process(server.process.pid).memory_info().rss / 2**20:.0f}")
    await asyncio.gather(*(user.rerun() for user in users))  # The storage gets its own message only in a full run.
    wrong = sum(user.columns[0] != starts[k] + [k + turn / 100 for turn in range(20)] for k, user in enumerate(users))
    print(
        f"  100 users of four rules, 2,000 clicks, then 2,000 undos and redos: "
        f"{sum(user.errors for user in users)} errors, {wrong} users with wrong data"
    )
    print(f"  memory after every 1,000: {', '.join(megabytes)} MB", flush=True)
    await asyncio.gather(*(user.socket.close() for user in users))


async def beside_a_heavy_user(server: Server, what: str, experiment: Experiment) -> None:
    heavy, light = await User.joining(server), await User.joining(server)
    work = asyncio.create_task(heavy.restore(to_json(experiment)))
    waits: list[float] = []
    while not work.done() and len(waits) < 3000:
        waits.append(await light.rerun())
        await asyncio.sleep(0.05)
    report(f"longest wait beside {what} ({await work:.0f} s)", max(waits))
    await asyncio.gather(heavy.socket.close(), light.socket.close())


def noisy_experiment(rows: int, features: int, settings: Settings) -> Experiment:
    table = TableFile.open(noisy_csv(rows, features, decimals=1), "table.csv").table()
    return Experiment(Data(table, guess_choices(table)), settings)


def main() -> None:
    heading("Many users, against a page of 12 sliders with Streamlit's default settings")
    with baseline("twelve_sliders") as plain:
        theirs = asyncio.run(wait_at_once(plain))
    with Server() as app:
        report("30 users acting at once, 95th percentile", asyncio.run(wait_at_once(app)), theirs)
        asyncio.run(long_lecture(app))
        for what, experiment in {
            "a run to the limit": noisy_experiment(20_000, 10, Settings(epochs=MAX_EPOCHS)),
            "a long run of Adaline": noisy_experiment(20_000, 10, replace(RULES[1], epochs=1_000)),
            "a kernel on 5,000 rows": noisy_experiment(5_000, 10, RULES[2]),
            "ten classes of digits": Experiment(sample_data(Draw("digits"))),
            "a verdict on 1,000 features": noisy_experiment(2_500, 1_000, Settings(epochs=5)),
        }.items():
            asyncio.run(beside_a_heavy_user(app, what, experiment))
