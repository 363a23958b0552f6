"""A tournament's seed gives each game's, and a game's gives its bots'. Hashing makes both one-way."""

from hashlib import blake2b


def game_seed(tournament: int, number: int, players: int) -> int:
    """The first game has the tournament's own seed, so any game can be repeated as a tournament of one.

    That is also why a seed holds the seating: modulo the number of players, it goes up by one each game.
    """
    if number == 0:
        return tournament
    return _hash(16, "game", tournament, number) // players * players + (tournament + number) % players


def bot_seed(game: int, entrant: int) -> int:
    """Fits in 32 bits, as NumPy's older generators ask."""
    return _hash(4, "bot", game, entrant)


def seating(game: int, players: int) -> list[int]:
    """Each entrant's seat."""
    return [(entrant + game) % players for entrant in range(players)]


def _hash(size: int, *parts: object) -> int:
    return int.from_bytes(blake2b(repr(parts).encode(), digest_size=size).digest())
