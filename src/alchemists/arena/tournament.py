"""Many games between the same bots, with rotated seats."""

import inspect
import secrets
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from functools import partial
from pathlib import Path

from alchemists.arena import workers as pools
from alchemists.arena.match import BotFailure, Entrant, Outcome, maker, play_match
from alchemists.arena.seeds import game_seed
from alchemists.errors import Problem
from alchemists.game import Game

Match = Callable[[int], Outcome]


def tournament(
    bots: Sequence[Entrant],
    games: int = 100,
    variant: str = "apprentice",
    seed: int | None = None,
    *,
    workers: int | None = None,
    scheduler: str | None = None,
    promos: Sequence[str] = (),
) -> Generator[Outcome]:
    """Each game's outcome, in order, which is the same wherever the games are played.

    `workers` is a number of processes, one per core unless given; 0 plays in this one, for a debugger.
    `scheduler` is the address of a Dask cluster to use instead.
    """
    Game.new(len(bots), variant, 0, promos=promos)
    if games < 1 or (workers or 0) < 0:
        raise Problem("arena_counts")
    own_files = _files_here(map(maker, bots))
    match = partial(play_match, tuple(bots), variant, promos=promos)
    root = secrets.randbits(128) if seed is None else seed

    def seeds(first: int = 0) -> Iterator[int]:
        return (game_seed(root, number, len(bots)) for number in range(first, games))

    def outcomes() -> Generator[Outcome]:
        if scheduler is not None:
            with pools.cluster(scheduler, own_files) as cluster:
                yield from pools.in_order(cluster, match, seeds())
        elif workers == 0:
            yield from map(match, seeds())
        else:
            played = 0
            try:
                with pools.processes(min(workers or pools.cores(), games)) as pool:
                    for outcome in pools.in_order(pool, match, seeds()):
                        played += 1
                        yield outcome
            except BrokenExecutor:
                yield from _one_by_one(match, seeds(played))

    return outcomes()


def _one_by_one(match: Match, seeds: Iterable[int]) -> Iterator[Outcome]:
    """After a process has died, which fails every game under way: finds the game that kills it."""
    with pools.processes(1) as pool:
        for seed in seeds:
            try:
                yield pool.submit(match, seed).result()
            except BrokenExecutor:
                raise BotFailure("arena_process_died", seed=str(seed)) from None


def _files_here(makers: Iterable[object]) -> set[Path]:
    """The bots' modules that lie in the current folder, and so are not installed on a cluster."""
    files = [getattr(inspect.getmodule(make), "__file__", None) for make in makers]
    return {Path(file) for file in files if file and Path(file).parent == Path.cwd()}
