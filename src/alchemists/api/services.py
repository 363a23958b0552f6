"""What the routes need from the program that runs them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import ParamSpec, Protocol, TypeVar

from alchemists.replay.jobs import run_job
from alchemists.tables.analyst import Analyst
from alchemists.tables.hall import Hall

P = ParamSpec("P")
T = TypeVar("T")


class Work(Protocol):
    """Runs slow jobs. It may refuse one with `TooMany`."""

    async def run(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T: ...


class Directly:
    """For a program that has nobody else to keep waiting."""

    async def run(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return job(*args, **kwargs)


_DIRECTLY = Directly()


@dataclass(frozen=True)
class Rate:
    """How often one address may call the routes that share this.

    Without `most`, the server's limit of this name says how often.
    """

    name: str
    seconds: float
    most: int | None = None


SEARCHES = Rate("hints_per_minute", seconds=60)


@dataclass
class Services:
    hall: Hall
    # The names that a request may seat.
    bots: Sequence[str]
    deductions: Work = _DIRECTLY
    replays: Work = _DIRECTLY
    histories: Work = _DIRECTLY
    # Runs where bots think, so its jobs must be fit for pickling. Only they may use NumPy.
    searches: Work = _DIRECTLY
    analyst: Analyst = field(init=False)

    def __post_init__(self) -> None:
        self.analyst = Analyst(self.hall.store, lambda job: self.searches.run(run_job, job))

    def spend(self, rate: Rate, address: str) -> None:
        """May refuse with `TooMany`. Only a program that strangers can reach needs to count."""
