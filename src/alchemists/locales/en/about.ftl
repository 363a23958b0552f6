### What each space, card, seal and zone does. Variables are the engine's figures, from /api/figures.

about-space-forage = Take an ingredient from the row, or draw one from the deck. The row is not refilled, and what is left of it is then discarded.
about-space-transmute = Discard an ingredient and gain { $transmute_gold } gold. Nobody sees which one.
about-space-custodian = Spend a Custodian to drink a potion early, before the selling, even in the last round. The risks are those of any drink.
about-space-sell = Offer the adventurer one of three potions, give a guarantee, and mix. You are paid if the mix is at least as good as you promised. A neutral mix or the wrong sign costs { $poor_sale_loss } reputation. Rival sellers first bid discounts for the right to sell first.
about-space-buy = Pay for one of the artifacts on sale. It stays yours, and most are worth victory points.
about-space-debunk = Show in public that a theory is wrong. Success gains { $debunk_gain } reputation and failure loses { $failed_debunk_loss }. Each seal on a fallen theory costs its owner { $fallen_seal_loss } reputation, unless it hedges against the color that was wrong.
about-space-publish = Claim that an ingredient has an alchemical, and put a seal on it: pay { $bank_fee } gold and gain { $publication_gain } reputation. Or endorse a rival’s theory: pay { $bank_fee } gold to the bank and { $endorsement_fee } to everyone already on it. Seals win grants, please conferences and score at the end.
about-space-student = Mix two ingredients and learn their potion at no risk. Once the student has drunk a negative potion, every later test in that round costs { $student_fee } gold.
about-space-drink = Mix two ingredients and drink the potion yourself, for free. Insanity costs { $insanity_loss } reputation, paralysis makes you play last in the next round, and poison keeps one of your cubes in the hospital for a round.
about-space-exhibit = Name a potion and mix it in public. The first to show it gains { $first_exhibit_gain } reputation, and showing both signs of a color gains { $both_signs_gain }. A miss costs { $missed_exhibit_loss }.

about-favor-assistant = When you place cubes: you have one more cube in this round.
about-favor-associate = When you place cubes: go first on one space where you have a cube. In selling, this only breaks tied bids.
about-favor-custodian = When you place cubes: use one to drink a potion early, before the selling, even in the last round.
about-favor-sage = When you transmute: gain { $sage_gold } more gold.
about-favor-shopkeeper = When you buy an artifact: it costs { $shopkeeper_cut } gold less.
about-favor-barmaid = When you offer a potion: your mix counts as one quality better. If it is exact already, gain { $barmaid_gain } reputation.
about-favor-merchant = When you offer a potion: gain { $merchant_gold } gold if yours is the round’s first offer. Otherwise you may offer any of the three potions, even a blocked one.
about-favor-herbalist = Played at once: draw { $herbalist_draws ->
        [one] { $herbalist_draws } ingredient
       *[other] { $herbalist_draws } ingredients
    }, then discard any { $herbalist_discards } from your hand.
about-favor-publisher = In place of a debunk: exchange your seal on a theory for an unused one. If yours is its only seal, you may also give it a free alchemical.

about-artifact-boots_of_speed = Once per round, take one more action on a space where you have acted, after everyone has finished there. Not for selling.
about-artifact-discount_card = Your next artifact costs { $first_cut } gold less, and each one after it { $later_cut } less.
about-artifact-magic_mortar = Each of your mixes uses up only one of its two cards, chosen at random.
about-artifact-periscope = Once per round, after a rival mixes, see one of the two ingredients, at random.
about-artifact-printing_press = You pay the bank nothing to publish or endorse. Rivals are still paid.
about-artifact-robe_of_respect = Whenever you gain reputation, gain { $bonus } more. It does nothing in the last round.
about-artifact-amulet_of_rhetoric = At once: gain { $reputation } reputation.
about-artifact-hypnotic_amulet = At once: draw { $favors ->
        [one] { $favors } favor
       *[other] { $favors } favors
    }.
about-artifact-seal_of_authority = Whenever you publish or endorse, gain { $bonus } more reputation.
about-artifact-silver_chalice = It does nothing but score.
about-artifact-thinking_cap = At once: test up to two pairs from your hand, at no risk, and keep the cards. No card may serve in both.
about-artifact-witchs_trunk = At once: draw { $ingredients ->
        [one] { $ingredients } ingredient
       *[other] { $ingredients } ingredients
    }. From then on, order spaces give you no ingredients.
about-artifact-altar_of_gold = At once: turn up to { $limit } gold into reputation, one for one.
about-artifact-bronze_cup = It does nothing but score.
about-artifact-crystal_cabinet = Scores { $per_artifact ->
        [one] { $per_artifact } point
       *[other] { $per_artifact } points
    } for each of your artifacts, itself included.
about-artifact-feather_in_cap = The ingredients of your successful exhibits are set aside. Scores { $per_kind ->
        [one] { $per_kind } point
       *[other] { $per_kind } points
    } for each kind among them.
about-artifact-magic_mirror = Scores 1 point for every full { $reputation_per_point } reputation that you have at the end.
about-artifact-wisdom_idol = Scores { $per_seal ->
        [one] { $per_seal } point
       *[other] { $per_seal } points
    } for each of your seals on a correct theory, hedges too.

# $points and $wrong are signed; $color is a hedge's.
about-seal-star = A bet that the theory is right. At the end it scores { $points } if so, and { $wrong } if not.
about-seal-hedge = For when you are unsure of the { NAME("color", $color) } aspect. It scores nothing, and loses nothing if only that aspect is wrong. Any other mistake makes it { $wrong } at the end.
about-seal-hidden = Only its owner knows whether this is a starred seal or a hedge. It is turned over when the theory falls or the game ends.

# With the zone's own figures, as sizes without a sign.
about-zone-red = Your potions sell for { $price } gold less, and your highest discount is { $highest_bid }. Each loss of reputation is { $extra_loss } smaller.
about-zone-plain = Prices and losses are just as printed.
about-zone-green = Your bids show { $smileys ->
        [one] { $smileys } more smiley
       *[other] { $smileys } more smileys
    }, but each loss of reputation is { $extra_loss } larger.
about-zone-blue = Your bids show { $smileys ->
        [one] { $smileys } more smiley
       *[other] { $smileys } more smileys
    } and your potions sell for { $price } gold more, but each loss of reputation is { $extra_loss } larger.

about-quality-exact = The very potion that you offered.
about-quality-right_sign = Its sign, in another color.
about-quality-neutral = A neutral potion.
about-quality-wrong_sign = Any potion of the other sign.

about-order = A lower number acts earlier on every space, and places its cubes later, having seen the others’. A higher number brings more cards.
about-paralysis = Whoever drank paralysis in the last round does not choose, and plays last.
about-cubes = Cubes pay for actions, and come back every round. { $cubes_per_favor ->
        [one] Each that you leave unused brings
       *[other] Every { $cubes_per_favor } that you leave unused bring
    } a favor.
about-hospital = A cube in the hospital misses this round, and counts as unused.
about-grant = Your first grant needs your seals on { $first_grant_seals ->
        [one] { $first_grant_seals } ingredient
       *[other] { $first_grant_seals } ingredients
    } of a tile, and each later one needs { $later_grant_seals }. It pays { $grant_gold } gold at once, and its points at the end.
about-stand-in = These tiles are stand-ins: the printed ones could not be checked. If you own the box, you can copy its tiles when you make a table.
about-conflict = These two theories cannot both be right. Until one falls, neither can be endorsed, and their seals count for no grant, conference or award.
about-conference = At the end of the round, your reputation changes with the number of your seals on the board. Unsold artifacts then leave.
about-top-alchemist = After every round, whoever has the most seals on the board gains { $top_alchemist_award } reputation.
about-final-gold = Each favor left in hand becomes { $gold_per_favor } gold, and every full { $gold_per_point } gold scores 1 point. Gold left over breaks ties.
