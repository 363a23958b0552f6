"""What each seat is paid at the end of a game."""

from collections.abc import Callable, Sequence

from alchemists.errors import Problem, excerpt

# From the seat, all scores and the winners.
Reward = Callable[[int, Sequence[int], Sequence[int]], float]


def _win(seat: int, scores: Sequence[int], winners: Sequence[int]) -> float:
    return (seat in winners) / len(winners)


def _margin(seat: int, scores: Sequence[int], winners: Sequence[int]) -> float:
    return float(scores[seat] - max(score for rival, score in enumerate(scores) if rival != seat))


_REWARDS: dict[str, Reward] = {"win": _win, "margin": _margin}


def reward_named(name: str) -> Reward:
    if not isinstance(name, str) or name not in _REWARDS:
        raise Problem("arena_reward", reward=excerpt(name), known=", ".join(_REWARDS))
    return _REWARDS[name]
