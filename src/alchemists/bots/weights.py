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
    gold: tuple[float, ...] = (1.52, 1.15, 1.4, 1.44, 1.17)
    card: tuple[float, ...] = (0.65, 0.81, 0.77, 0.9, 0.93)
    favor: tuple[float, ...] = (0.54, 0.65, 0.76, 0.88, 0.67)
    bit: tuple[float, ...] = (1.85, 1.64, 1.19, 1.03, 0.74)
    # Each further coin or card is worth this share of the one before.
    more_gold: Share = 0.912
    more_cards: Share = 0.906
    # The first coin, without which nothing can be published, is worth more.
    first_coin: Bias = 0.122
    # A coin's worth with no artifact to come, a bit's with no star left, and a bit's per further rival.
    empty_shop: Share = 0.689
    no_stars: Share = 0.44
    crowded_bit: float = 0.921

    # Experiments: settling an ingredient, in bits; and what a second one adds to a first.
    settling: float = 0.497
    next_experiment: Share = 0.873
    student_fee: float = 1.082
    student_unpaid: float = 2.756
    paralysis: float = 0.685
    poison: float = 0.626
    # Cards that will serve in the next round.
    keep_for_sale: float = 0.353
    keep_for_experiment: float = 0.351
    keep_for_exhibit: float = 0.35

    # Sales: what they teach; the chance that a rival comes to sell; that one who wins ties, or loses them,
    # bids at least 1; and what it is worth to spoil a lone rival's sale.
    sale_bit: float = 1.044
    rival_sells: Share = 0.578
    rival_bids: tuple[Share, ...] = (0.38, 0.65)
    spoil_sale: Bias = 0.725
    # What is learned before publishing may give something to publish.
    hope: float = 0.367

    # Rivals: the share that publish in earnest; how often those are right after few results and after
    # many; and what an endorsement adds.
    trust: Share = 0.706
    accuracy: tuple[Share, ...] = (0.56, 0.8)
    endorsement: float = 1.483

    # Seals: how many stars the later rounds will place, and the share of open ingredients that can take one.
    stars_later: tuple[float, ...] = (5.26, 3.24, 3.29, 2.27, 1.25)
    star_room: Share = 0.773
    # The cost of a theory that is wrong, per point that a zone adds to losses, and wrong but hedged.
    wrong_seal: float = 5.944
    wrong_in_zone: float = 0.496
    wrong_hedge: float = 0.807
    publication: Bias = 0.926
    endorsing: Bias = -0.127
    grant: float = 1.438
    grant_progress: float = 0.382
    conference_ahead: float = 0.33
    top_alchemist: float = 1.162
    publish_race: Share = 0.081

    # Debunks: a rival's fallen seal, an ingredient set free, an own seal lost, and a bit that all learn.
    damage: float = 2.081
    reopening: float = 1.664
    seal_lost: float = 0.937
    public_bit: Bias = 0.108
    debunk_race: Share = 0.834

    # Artifacts, beyond their printed points. The first six are per round to come.
    boots_of_speed: float = 1.02
    discount_card: float = 0.662
    magic_mortar: float = 1.313
    periscope: float = 0.641
    printing_press: float = 1.791
    robe_of_respect: float = 1.55
    amulet_of_rhetoric: Bias = 0.272
    hypnotic_amulet: float = 4.061
    seal_of_authority: float = 1.322
    thinking_cap: float = 0.89
    witchs_trunk: float = 0.844
    cabinet_ahead: float = 0.598
    purchase: Bias = 0.367
    buy_race: Share = 0.166

    # The exhibition: the chance of being first with a potion that nobody has shown yet.
    first_exhibit: Share = 0.733

    # Per action space: what a declared action brings beyond all that is reckoned.
    action: tuple[Bias, ...] = (-0.04, -0.37, -0.07, 0.24, -0.1, -0.26, 0.08, -0.2, -0.14, -0.22)

    # The order track: a card, a favor, and playing before the rivals.
    order_card: tuple[float, ...] = (1.81, 2.12, 1.43, 1.51, 1.27, 1.36)
    order_more_cards: Share = 0.897
    order_favor: float = 0.922
    lead: tuple[Bias, ...] = (0.58, 1.0, 0.94, 1.17, 1.05, 1.67)
    lead_to_sell: float = 0.196
    lead_to_buy: float = 0.628
    lead_to_debunk: float = 0.157
    rival_order: float = 3.828

    # A favor is played when it gains this share of what a kept one is worth.
    spend_favor: Share = 0.833
    associate: float = 0.818
