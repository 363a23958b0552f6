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
    gold: tuple[float, ...] = (1.46, 1.01, 1.42, 1.26, 1.03)
    card: tuple[float, ...] = (0.59, 0.7, 0.66, 0.71, 0.77)
    favor: tuple[float, ...] = (0.45, 0.78, 0.86, 0.85, 0.73)
    bit: tuple[float, ...] = (1.96, 1.9, 1.16, 1.21, 0.88)
    # Each further coin or card is worth this share of the one before.
    more_gold: Share = 0.894
    more_cards: Share = 0.882
    # The first coin, without which nothing can be published, is worth more.
    first_coin: Bias = 0.301
    # A coin's worth with no artifact to come, a bit's with no star left, and a bit's and a card's per
    # further rival.
    empty_shop: Share = 0.704
    no_stars: Share = 0.462
    crowded_bit: float = 0.849
    crowded_card: float = 0.835
    # A coin that is to be spent in this round is worth at least this.
    coin_to_spend: float = 0.8

    # The starting favor.
    keep_assistant: float = 1.5
    keep_associate: float = 0.8
    keep_custodian: float = 1.0
    keep_sage: float = 1.2
    keep_shopkeeper: float = 1.3
    keep_barmaid: float = 1.25
    keep_merchant: float = 1.1
    keep_herbalist: float = 1.4
    keep_publisher: float = 0.9

    # Experiments: settling an ingredient, in bits; and what a second one adds to a first.
    settling: float = 0.409
    next_experiment: Share = 0.902
    # A coin of the student's fee; not having it; and the tests on him of a rival who has yet to declare.
    student_fee: float = 1.237
    student_unpaid: float = 3.227
    rival_tests: float = 0.7
    # To guess whether gold will be left for him: what a sale brings, and what an artifact takes.
    usual_income: float = 2.5
    usual_price: float = 3.5
    # Declaring a mix for which the hand has no pair, and drinking these.
    mix_without_pair: float = 4.0
    paralysis: float = 0.708
    poison: float = 1.3
    # Foraging: the chance that a second card is still there, and a blind draw in the last round.
    card_stays: Share = 0.7
    last_draw: float = 0.1
    # The share that counts of the Thinking Cap's second mix, when choosing the first.
    second_thought: Share = 0.5
    # Cards that will serve in the next round.
    keep_for_sale: float = 0.382
    keep_for_experiment: float = 0.294
    keep_for_exhibit: float = 0.458

    # Sales: what they teach; the chance that a rival comes to sell; that one who wins ties, or loses them,
    # bids at least 1; and what it is worth to spoil a lone rival's sale.
    sale_bit: float = 1.297
    rival_sells: Share = 0.533
    rival_bids: tuple[Share, ...] = (0.33, 0.61)
    spoil_sale: Bias = 0.724
    # A lone rival has only the seat to beat, so comes oftener and bids higher.
    lone_rival_sells: Share = 0.82
    lone_rival_bids: tuple[Share, ...] = (0.72, 0.88)
    # By number of rivals: what they lose by having to bid against the seat.
    contest: tuple[Bias, ...] = (2.2, 0.7, 0.0)
    # Held against each purchase or publication that a lost sale would leave without gold.
    stranded: float = 4.0
    # A coin from a Merchant, the chance of a block despite one, and declaring a sale with nothing to mix.
    merchant_coin: float = 0.5
    block_despite_merchant: Share = 0.15
    sale_without_pair: float = 1.0
    # What is learned before publishing may give something to publish.
    hope: float = 0.359

    # Rivals: the share that publish in earnest; how often those are right after few results and after
    # many; and what an endorsement adds.
    trust: Share = 0.72
    accuracy: tuple[Share, ...] = (0.65, 0.82)
    endorsement: float = 1.296

    # Seals: how many stars the later rounds will place, and the share of open ingredients that can take one.
    stars_later: tuple[float, ...] = (5.54, 3.19, 3.33, 2.83, 1.25)
    star_room: Share = 0.826
    # The cost of a theory that is wrong, per point that a zone adds to losses, and wrong but hedged.
    wrong_seal: float = 5.003
    wrong_in_zone: float = 0.523
    wrong_hedge: float = 0.911
    publication: Bias = 1.336
    endorsing: Bias = 0.157
    grant: float = 1.261
    grant_progress: float = 0.322
    conference_ahead: float = 0.32
    top_alchemist: float = 1.155
    publish_race: Share = 0.054
    # The round's second paper counts less than in full, so that the better one comes before a rival's.
    second_paper: Share = 0.8

    # Debunks: a rival's fallen seal, an ingredient set free, an own seal lost, and a bit that all learn.
    damage: float = 1.81
    reopening: float = 2.062
    seal_lost: float = 0.993
    public_bit: Bias = 0.141
    debunk_race: Share = 0.863
    # What a second debunk adds, and an ingredient set free when no star is left for it.
    second_debunk: Share = 0.8
    reopening_without_star: Share = 0.5
    # Keeping a Publisher for a greater need, before the last round.
    publisher_later: Bias = 1.0
    # A theory likelier than this is left alone.
    sound_theory: Share = 0.7

    # Artifacts, beyond their printed points. Per round to come; the last two also per coin or point.
    boots_of_speed: float = 0.849
    magic_mortar: float = 1.284
    periscope: float = 0.2
    printing_press: float = 1.766
    robe_of_respect: float = 1.383
    # Per coin saved, favor drawn, seal in a later round, bit learned and card drawn.
    discount_card: float = 0.698
    hypnotic_amulet: float = 0.97375
    seal_of_authority: float = 1.785
    thinking_cap: float = 1.003
    witchs_trunk: float = 0.98
    amulet_of_rhetoric: Bias = 0.685
    # The share of the Feather's points that come true, and the kinds that one exhibit adds to it.
    feather_in_cap: Share = 0.9
    kinds_per_exhibit: float = 1.5
    # The share of an unknown artifact's cost that it is taken to be worth.
    unknown_artifact: Share = 0.8
    # Any purchase: with the Cabinet still to come, and in any case.
    cabinet_ahead: float = 0.694
    purchase: Bias = 0.129
    # The chance of losing an artifact to a rival who plays earlier; a poor one's share of it; and its limit.
    buy_race: Share = 0.125
    poor_buyer: Share = 0.4
    worst_buy_race: Share = 0.9
    # Saving the Boots for an exhibit, and the share of the best experiment that they would add.
    extra_exhibit: float = 1.5
    extra_experiment: Share = 0.6

    # The exhibition: the chance of being first with a potion that nobody has shown yet.
    first_exhibit: Share = 0.729

    # Per action space: what a declared action brings beyond all that is reckoned.
    action: tuple[Bias, ...] = (0.11, -0.09, 0.44, 0.53, 0.33, -0.14, 0.78, -0.25, 0.0, 0.23)

    # The order track: a card, a favor, and playing before the rivals.
    order_card: tuple[float, ...] = (1.94, 2.18, 1.42, 1.63, 1.24, 1.73)
    order_more_cards: Share = 0.889
    order_favor: float = 0.792
    lead: tuple[Bias, ...] = (0.81, 0.97, 0.77, 1.32, 1.14, 1.82)
    lead_to_sell: float = 0.187
    lead_to_buy: float = 0.54
    lead_to_debunk: float = 0.141
    # The space that a rival usually takes, and how surely. The lead is divided by rivals to this power.
    rival_order: float = 3.554
    rival_order_certainty: float = 1.5
    crowded_lead: float = 0.7

    # A favor is played when it gains this share of what a kept one is worth.
    spend_favor: Share = 0.779
    # The Associate: the share that counts of going first on each space, and before a rival who could buy.
    associate: float = 0.752
    first_to_sell: float = 1.4
    first_to_buy: float = 0.5
    before_buyer: float = 0.8
    first_to_debunk: float = 1.1
    first_to_publish: float = 1.0
    first_to_exhibit: float = 0.7
