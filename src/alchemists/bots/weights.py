"""What things are worth to the adept, mostly in points. `benchmarks/tune_bots.py` rewrites the numbers."""

from __future__ import annotations

from typing import Annotated

from msgspec import Struct

# The tuner keeps a plain number positive and a share between 0 and 1. A bias may have either sign.
Share = Annotated[float, "share"]
Bias = Annotated[float, "bias"]


class Weights(Struct, frozen=True, cache_hash=True):
    """A tuple has an entry for each round, from the first, unless it says otherwise."""

    # Kept at the end of a round: a coin, a card, a favor, and a bit of knowledge.
    gold: tuple[float, ...] = (1.1, 1.1, 1.2, 1.1, 0.95)
    card: tuple[float, ...] = (0.9, 0.9, 0.8, 0.8, 0.9)
    favor: tuple[float, ...] = (1.0, 1.0, 1.0, 0.9, 0.8)
    bit: tuple[float, ...] = (1.8, 1.7, 1.5, 1.2, 0.8)
    # Each further coin or card is worth this share of the one before.
    more_gold: Share = 0.93
    more_cards: Share = 0.88
    # The first coin, without which nothing can be published, is worth more.
    first_coin: Bias = 0.2
    # A coin's worth with no artifact to come, a bit's with no star left, and a bit's per further rival.
    empty_shop: Share = 0.7
    no_stars: Share = 0.5
    crowded_bit: float = 0.95

    # Experiments: settling an ingredient, in bits; and what a second one adds to a first.
    settling: float = 0.6
    next_experiment: Share = 0.88
    student_fee: float = 1.1
    student_unpaid: float = 2.2
    paralysis: float = 0.8
    poison: float = 0.6
    # Cards that will serve in the next round.
    keep_for_sale: float = 0.4
    keep_for_experiment: float = 0.3
    keep_for_exhibit: float = 0.4

    # Sales: what they teach; the chance that a rival comes to sell; that one who wins ties, or loses them,
    # bids at least 1; and what it is worth to spoil a lone rival's sale.
    sale_bit: float = 0.9
    rival_sells: Share = 0.55
    rival_bids: tuple[Share, ...] = (0.5, 0.7)
    spoil_sale: Bias = 0.8
    # What is learned before publishing may give something to publish.
    hope: float = 0.4

    # Rivals: the share that publish in earnest; how often those are right after few results and after
    # many; and what an endorsement adds.
    trust: Share = 0.7
    accuracy: tuple[Share, ...] = (0.5, 0.8)
    endorsement: float = 1.5

    # Seals: how many stars the later rounds will place, and the share of open ingredients that can take one.
    stars_later: tuple[float, ...] = (5.0, 4.5, 3.6, 2.5, 1.3)
    star_room: Share = 0.8
    # The cost of a theory that is wrong, per point that a zone adds to losses, and wrong but hedged.
    wrong_seal: float = 6.5
    wrong_in_zone: float = 0.6
    wrong_hedge: float = 0.8
    publication: Bias = 0.6
    endorsing: Bias = -0.1
    grant: float = 1.0
    grant_progress: float = 0.3
    conference_ahead: float = 0.4
    top_alchemist: float = 0.8
    publish_race: Share = 0.1

    # Debunks: a rival's fallen seal, an ingredient set free, an own seal lost, and a bit that all learn.
    damage: float = 2.0
    reopening: float = 1.5
    seal_lost: float = 1.0
    public_bit: Bias = 0.3
    debunk_race: Share = 0.85

    # Artifacts, beyond their printed points. The first six are per round to come.
    boots_of_speed: float = 0.9
    discount_card: float = 0.7
    magic_mortar: float = 1.2
    periscope: float = 0.55
    printing_press: float = 0.9
    robe_of_respect: float = 1.7
    amulet_of_rhetoric: Bias = 0.5
    hypnotic_amulet: float = 3.5
    seal_of_authority: float = 1.1
    thinking_cap: float = 0.8
    witchs_trunk: float = 0.8
    cabinet_ahead: float = 0.7
    purchase: Bias = 0.3
    buy_race: Share = 0.15

    # The exhibition: the chance of being first with a potion that nobody has shown yet.
    first_exhibit: Share = 0.8

    # Per action space: what a declared action brings beyond all that is reckoned.
    action: tuple[Bias, ...] = (0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0)

    # The order track: a card, a favor, and playing before the rivals.
    order_card: tuple[float, ...] = (1.6, 1.6, 1.5, 1.4, 1.3, 1.3)
    order_more_cards: Share = 0.88
    order_favor: float = 1.0
    lead: tuple[Bias, ...] = (0.4, 0.6, 0.6, 1.0, 0.6, 1.3)
    lead_to_sell: float = 0.2
    lead_to_buy: float = 0.5
    lead_to_debunk: float = 0.15
    rival_order: float = 4.2

    # A favor is played when it gains this share of what a kept one is worth.
    spend_favor: Share = 0.75
    associate: float = 0.9
