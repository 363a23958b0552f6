"""One game between bots."""

import random
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct

from alchemists.arena import seeds
from alchemists.bots import Bot, name_and_style, named_bot
from alchemists.bots.loading import load_bot
from alchemists.bots.magister import USUAL_PLAYOUTS
from alchemists.errors import Problem, excerpt
from alchemists.game import Game, IllegalMove
from alchemists.game.records import Score
from alchemists.replay.game_file import Frame, GameFile, Participant

# A built-in bot's name, such as `adept` or `adept-merchant`; a `module:Class`; or anything that can be
# pickled and called as `make(seed=N)`.
Entrant = str | Callable[..., Bot]

_OUR_FOLDER = Path(__file__).parent


class BotFailure(Problem):
    """A bot crashed or made an illegal move. `params["seed"]` repeats that game."""


class Outcome(Struct, frozen=True):
    """One game. Each list but `moves` is in the order of the entrants, whatever their seats."""

    seed: int
    seats: list[int]
    # 1 for a win, split if it is shared.
    wins: list[float]
    scores: list[Score]
    decisions: list[int]
    cpu_seconds: list[float]
    # Each seat and its move, from the start of `Game.new` with the tournament's options and `seed`.
    moves: list[tuple[int, str]]


def name_of(entrant: Entrant) -> str:
    return entrant if isinstance(entrant, str) else getattr(entrant, "__name__", repr(entrant))


def maker(entrant: Entrant) -> Callable[..., Bot]:
    if not isinstance(entrant, str):
        return entrant
    if ":" in entrant:
        return load_bot(entrant)
    named_bot(entrant)
    # A budget in seconds would make the results depend on the machine.
    return lambda seed: named_bot(entrant, seed, playouts=USUAL_PLAYOUTS)


def play_match(entrants: tuple[Entrant, ...], variant: str, seed: int, promos: Sequence[str] = ()) -> Outcome:
    game = Game.new(len(entrants), variant, seed, promos=promos)
    seats = seeds.seating(seed, len(entrants))
    decisions, cpu_seconds, moves = [0] * len(seats), [0.0] * len(seats), []
    with _seeded_random(seeds.bot_seed(seed, -1)):
        bots = []
        for number, entrant in enumerate(entrants):
            make = maker(entrant)
            with _blaming(entrant, seed):
                bots.append(make(seed=seeds.bot_seed(seed, number)))
        while not game.is_over:
            seat = game.to_act[0]
            number, view = seats.index(seat), game.view(seat)
            started = time.process_time()
            with _blaming(entrants[number], seed):
                move = bots[number].choose(view)
            cpu_seconds[number] += time.process_time() - started
            try:
                game.play(seat, move)
            except IllegalMove as refusal:
                details: dict[str, str | int] = {
                    "move": excerpt(move),
                    "reason": refusal.message,
                    "round": view.round,
                }
                raise BotFailure(
                    "arena_illegal", bot=name_of(entrants[number]), seed=str(seed), **details
                ) from None
            decisions[number] += 1
            moves.append((seat, str(move)))
    end = game.view(None).revelation
    assert end
    wins = [(seat in end.winners) / len(end.winners) for seat in seats]
    return Outcome(seed, seats, wins, [end.scores[seat] for seat in seats], decisions, cpu_seconds, moves)


def record_of(outcome: Outcome, names: list[str], variant: str, promos: Sequence[str] = ()) -> GameFile:
    """The game as the replay opens it."""
    game = Game.new(len(names), variant, outcome.seed, promos=promos)
    frames = [Frame.of(0, game)]
    for seat, move in outcome.moves:
        events = game.play(seat, move).events
        frames.append(Frame.of(len(frames), game, seat, [move], events))
    seated = sorted(zip(outcome.seats, names, strict=True))
    bots = [name_and_style(excerpt(name, 100)) for _, name in seated]
    return GameFile(tuple(Participant(bot=bot, style=style) for bot, style in bots), tuple(frames))


@contextmanager
def _seeded_random(seed: int) -> Iterator[None]:
    """A bot that ignores its seed and calls `random.choice` still plays the same game every time."""
    before = random.getstate()
    random.seed(seed)
    try:
        yield
    finally:
        random.setstate(before)


@contextmanager
def _blaming(entrant: Entrant, seed: int) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        # The bot's own last line says more than one deep in a library.
        theirs = [frame for frame in frames if Path(frame.filename).parent != _OUR_FOLDER]
        last = next((frame for frame in reversed(theirs) if frame.filename == theirs[0].filename), None)
        place = f" ({Path(last.filename).name}:{last.lineno})" if last else ""
        reason = excerpt(f"{type(error).__name__}: {error}", 200) + place
        raise BotFailure("arena_crash", bot=name_of(entrant), seed=str(seed), reason=reason) from error
