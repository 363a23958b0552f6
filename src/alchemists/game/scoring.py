"""The final score. It is a breakdown beside the players' gold, reputation and cards, and changes none."""

from __future__ import annotations

from alchemists.alchemy.theories import seal_points, wrong_signs
from alchemists.game.components import GOLD_PER_FAVOR, GOLD_PER_POINT
from alchemists.game.hooks import owned
from alchemists.game.records import ArtifactScore, Score, SealScore
from alchemists.game.state import State


def final_scores(state: State) -> tuple[Score, ...]:
    return tuple([_score(state, seat) for seat in range(len(state.players))])


def winners(scores: tuple[Score, ...]) -> tuple[int, ...]:
    ranks = [(score.total, score.gold_left) for score in scores]
    return tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))


def _score(state: State, seat: int) -> Score:
    player = state.players[seat]
    by_artifact = tuple([ArtifactScore(card.name, card.score(state, seat)) for card in owned(player)])
    by_seal = []
    for theory in state.theories:
        for seal in theory.seals:
            if seal.seat == seat:
                wrong = wrong_signs(theory.alchemical, state.solution[theory.ingredient])
                by_seal.append(SealScore(theory.ingredient, seal.kind, wrong, seal_points(seal.kind, wrong)))
    artifacts = sum([each.points for each in by_artifact])
    grants = sum([state.grant_tiles[tile - 1].points for tile in player.grants])
    gold, gold_left = divmod(player.gold + GOLD_PER_FAVOR * len(player.favors), GOLD_PER_POINT)
    seals = sum([each.points for each in by_seal])
    total = player.reputation + artifacts + grants + gold + seals
    return Score(
        player.reputation, artifacts, grants, gold, seals, total, gold_left, by_artifact, tuple(by_seal)
    )
