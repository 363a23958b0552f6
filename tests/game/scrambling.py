"""Changes everything that a seat must not know. It follows the rules, not the view's code."""

from alchemists import Game
from alchemists.alchemy import ALCHEMICALS, INGREDIENTS, Makes, Solution
from alchemists.errors import Problem
from alchemists.game.components import Adventurer
from alchemists.game.events import as_json


def scrambled(game, seat, rng):
    """A game that must look the same to `seat` (None for a spectator)."""
    for _ in range(100):
        try:
            return Game.from_dict(_scramble(game.to_dict(), seat, rng))
        except Problem:
            # A rival who has promised a potion was dealt cards that cannot be mixed.
            continue
    raise AssertionError("no scramble could be loaded")


def _scramble(save, seat, rng):
    state = save["state"]
    rivals = [player for each, player in enumerate(state["players"]) if each != seat]
    is_over = not state["stack"]
    state["key"] = Game.new(seed=rng.random()).to_dict()["state"]["key"]
    state["rolls"] += rng.randrange(100)
    if not is_over:
        state["solution"] = as_json(Solution(tuple(rng.sample(ALCHEMICALS, 8))))
        _scramble_seals(state, seat, rng)
    _scramble_ingredients(state, rivals, rng, is_over)
    _scramble_favors(state, rivals, rng)

    shown = state["adventurers"][: state["round"]]
    unseen = [str(each) for each in Adventurer if each not in shown]
    state["adventurers"] = (shown + rng.sample(unseen, len(unseen)))[:5]
    for player in rivals:
        if player["bid"] is not None:
            player["bid"] = rng.randrange(3)
        if player["last_mix"]:
            player["last_mix"] = list(map(str, rng.sample(INGREDIENTS, 2)))
        player["returned"] = rng.choice(player["ingredients"] or [None])
        made_up = [Makes.of(*rng.sample(INGREDIENTS, 2), ["red+"]) for _ in range(rng.randrange(3))]
        player["facts"] = state["public_facts"] + list(map(as_json, made_up))
    return save


def _scramble_ingredients(state, rivals, rng, is_over):
    for player in rivals:
        # Everyone saw these taken from the row.
        for card in player["taken"]:
            player["ingredients"].remove(card)
    piles = [state["ingredient_deck"], state["ingredient_discards"], *(p["ingredients"] for p in rivals)]
    _redeal(piles + ([] if is_over else [player["set_aside"] for player in rivals]), rng)
    for player in rivals:
        player["ingredients"] += player["taken"]


def _scramble_favors(state, rivals, rng):
    piles = [state["favor_deck"], state["favor_discards"], *(player["favors"] for player in rivals)]
    if state["stack"] and state["stack"][-1]["step"] == "keep":
        _redeal(piles, rng)
        return
    # Later, a Herbalist in a hand is no secret for long: it is played at once.
    herbalists = [pile.count("herbalist") for pile in piles]
    for pile in piles:
        pile[:] = [favor for favor in pile if favor != "herbalist"]
    _redeal(piles, rng)
    for pile, count in zip(piles, herbalists, strict=True):
        pile += ["herbalist"] * count
    _redeal(piles[:2], rng)


def _scramble_seals(state, seat, rng):
    for each, player in enumerate(state["players"]):
        if each != seat:
            placed = [
                seal for theory in state["theories"] for seal in theory["seals"] if seal["seat"] == each
            ]
            faces = [seal["kind"] for seal in placed]
            _redeal([faces, player["seals"]], rng)
            for seal, face in zip(placed, faces, strict=True):
                seal["kind"] = face


def _redeal(piles, rng):
    cards = [card for pile in piles for card in pile]
    rng.shuffle(cards)
    for pile in piles:
        pile[:] = [cards.pop() for _ in pile]
