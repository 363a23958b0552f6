"""What things are worth to the adept, mostly in points. `benchmarks/tune_bots.py` rewrites the numbers."""

from __future__ import annotations

from msgspec import Struct


class Weights(Struct, frozen=True, cache_hash=True):
    """A tuple has an entry for each round, from the first."""

    # Kept at the end of a round: a coin, a card, a favor, and a bit of knowledge.
    gold: tuple[float, ...] = (1.1, 1.1, 1.1, 1.0, 0.85)
    card: tuple[float, ...] = (0.9, 0.9, 0.8, 0.8, 0.9)
    favor: tuple[float, ...] = (1.0, 1.0, 1.0, 0.9, 0.8)
    bit: tuple[float, ...] = (1.6, 1.5, 1.3, 1.1, 0.7)
    # Each further coin or card is worth this share of the one before.
    more_gold: float = 0.95
    more_cards: float = 0.88

    # Experiments: settling an ingredient, in bits; and what a second one adds to a first.
    settling: float = 0.6
    next_experiment: float = 0.9
    student_fee: float = 1.3
    paralysis: float = 0.8
    poison: float = 0.6
    # Cards that will serve in the next round.
    keep_for_sale: float = 0.4
    keep_for_experiment: float = 0.3
    keep_for_exhibit: float = 0.4

    # Sales: what they teach; the chance that a rival comes to sell; how often a rival bids one more.
    sale_bit: float = 0.9
    rival_sells: float = 0.6
    rival_bids: float = 0.6
    # What is learned before publishing may give something to publish.
    hope: float = 0.4
    spoil_sale: float = 0.8

    # Rivals: the share that publish in earnest, how often those are right, and what an endorsement adds.
    trust: float = 0.75
    accuracy: float = 0.72
    endorsement: float = 1.5

    # Seals: how many stars the later rounds will place, and the share of open ingredients that can take one.
    stars_later: tuple[float, ...] = (5.0, 4.5, 3.6, 2.5, 1.3)
    star_room: float = 0.8
    wrong_seal: float = 5.5
    wrong_hedge: float = 0.8
    publication: float = 0.6
    endorsing: float = 0.1
    grant: float = 1.0
    grant_progress: float = 0.3
    conference_ahead: float = 0.4
    top_alchemist: float = 0.8
    publish_race: float = 0.1

    # Debunks: a rival's fallen seal, an ingredient set free, an own seal lost, and a bit that all learn.
    damage: float = 2.0
    reopening: float = 1.5
    seal_lost: float = 1.0
    public_bit: float = 0.3
    debunk_race: float = 0.85

    # Artifacts, beyond their printed points. The first six are per round to come.
    boots_of_speed: float = 0.9
    discount_card: float = 0.75
    magic_mortar: float = 1.1
    periscope: float = 0.6
    printing_press: float = 0.9
    robe_of_respect: float = 1.6
    amulet_of_rhetoric: float = 0.5
    hypnotic_amulet: float = 3.8
    seal_of_authority: float = 1.1
    thinking_cap: float = 0.8
    witchs_trunk: float = 0.8
    cabinet_ahead: float = 0.7
    purchase: float = 0.3
    buy_race: float = 0.15

    # The exhibition: the chance of being first with a potion that nobody has shown yet.
    first_exhibit: float = 0.8

    # The order track: a card, a favor, and playing before the rivals.
    order_card: tuple[float, ...] = (1.6, 1.6, 1.5, 1.4, 1.3, 1.3)
    order_more_cards: float = 0.88
    order_favor: float = 1.0
    lead: tuple[float, ...] = (0.4, 0.8, 0.8, 1.2, 0.8, 1.5)
    lead_to_sell: float = 0.2
    lead_to_buy: float = 0.5
    rival_order: float = 4.4

    # A favor is played when it gains this share of what a kept one is worth.
    spend_favor: float = 0.75
    associate: float = 0.9
