### The reference page. Each line is a paragraph or a list item, and *a word* is a new term.
### Variables are the engine's figures.

rules-contents = Contents
rules-search = Search the rules
rules-found =
    { $count ->
        [0] Nothing found. Try another word, or fewer.
        [one] One passage found.
       *[other] { $count } passages found.
    }
rules-card-rulings = Rulings:
rules-newcomer = This page is for looking things up. New to the game?
rules-players = Players
rules-head-hand = Variant | Ingredients
rules-head-cubes = Players | Cubes each
rules-head-order = Place | You get
rules-head-spaces = Action | Cubes for the 1st, 2nd, … | Rounds
rules-head-guarantees = Quality | The mix is | Price
rules-head-bids = Discount | Smileys
rules-head-conferences = Seals at a conference | 0 | 1 | 2 | 3+
rules-head-zones = Reputation | Zone
rules-promotional = promotional
rules-order-nothing = nothing
rules-order-paralyzed = Paralyzed
rules-order-cost = no cards, and you pay { $count } gold
rules-order-ingredients =
    { $count ->
        [one] { $count } ingredient
       *[other] { $count } ingredients
    }
rules-order-favors =
    { $count ->
        [one] { $count } favor
       *[other] { $count } favors
    }
rules-conference = Round { $round }, { NAME("variant", $variant) }
rules-level =
    { $count ->
        [one] Level { $level }: round { $rounds }
       *[other] Level { $level }: rounds { $rounds }
    }

rules-glance = At a glance
    .text =
        Two to four alchemists study eight *ingredients*. They mix them into *potions*, and work out from the results what each ingredient is made of.
        A claim about that is a *theory*. You *publish* one by putting your *seal* on it, as a secret bet, and rivals may *debunk* it by proving it false. Both earn *reputation*.
        Gold comes from selling potions. It pays for publishing, and for *artifacts*: cards with lasting powers. Other cards, the *favors*, help you once.
        After { $rounds ->
            [one] { $rounds } round
           *[other] { $rounds } rounds
        } the truth comes out. Reputation, artifacts and good bets become *victory points*, and the most points win.

rules-alchemy = Alchemy
    .text = Each ingredient hides a different *alchemical*, dealt out anew in every game. An alchemical has three *aspects*: red, green and blue. Each has a *sign*, plus or minus, and is big or small.
    .mixing = To mix two different ingredients, find the color in which their alchemicals have *the same sign, one big and one small*. The potion has that color and sign. Plus potions are *positive*, and minus ones *negative*.
    .neutral = If all three signs are opposite, the two *neutralize* each other and make the neutral potion. The eight alchemicals form four such pairs:
    .notes = So a colored potion tells you one sign of both its ingredients. You keep track in a secret *notebook*: results go in its triangle, and ruled-out alchemicals are crossed off in its grid.

rules-setup = Set-up
    .text =
        Everyone starts with { $starting_reputation } reputation, { $starting_gold } gold, a set of seals, some ingredients, and *cubes*, which pay for actions. Everyone also draws { $favors_dealt ->
            [one] { $favors_dealt } favor
           *[other] { $favors_dealt } favors
        }, keeps one and discards the other unseen. One player holds the *start token*.
        The ingredient deck has { $ingredient_copies ->
            [one] { $ingredient_copies } card
           *[other] { $ingredient_copies } cards
        } of each kind, and { $row_size ->
            [one] { $row_size } is
           *[other] { $row_size } are
        } laid face up as the *row*. An empty deck is rebuilt from its shuffled discards.
        The *apprentice variant* is for a first game. The *master variant* has a smaller opening hand, asks for more publications, and makes debunking harder. Each of the three can be set per player, as a handicap.
    .secrets = Your cards, the faces of your seals, what you mix or discard, and your notebook are secret. Gold, reputation, artifacts, cubes, how many cards you hold, the cards that you take from the row and the result of every mix are public.

rules-round = A round
    .order = *1. Choose the play order.* Clockwise from the start token, take a free place and draw its cards at once. A lower number plays earlier. A player who is *paralyzed*, by a potion drunk in the last round, does not choose and plays last. Several of them play in the order in which they were paralyzed.
    .cubes = *2. Place cubes.* The last in play order goes first, and places the cubes for all their actions in the open. Each box below is one action on that *action space*. In round 1, everyone has only { $first_round_cubes ->
            [one] { $first_round_cubes } cube
           *[other] { $first_round_cubes } cubes
        }.
    .resolving = *3. Carry out the actions*, space by space, in the order of their numbers. On each space, everyone takes their first action in play order, then everyone their second, and so on. You may *decline* an action, and must if you cannot carry it out or pay. Its cubes then count as *unused*.

rules-actions = Actions
    .mixing = Selling, publishing and debunking have chapters of their own. Wherever you *mix*, choose two different ingredients from your hand and discard them face down. Except in a sale, everyone sees the potion. The Custodian is one of the favors.
    .drink =
        Mix and drink it yourself, for free. Each negative potion harms you at most once per round.
        Insanity <blue-> costs { $insanity_loss } reputation. Paralysis <green-> makes you play last in the next round. Poison <red-> sends one of your cubes to the *hospital*: it misses the next round, and counts as unused at the end of it.
    .exhibit =
        In the last round, name a colored potion that you have not yet shown, then mix. A miss costs { $missed_exhibit_loss } reputation, and you may try that potion again.
        The first player to show a potion gains { $first_exhibit_gain } reputation. Anyone who has shown both signs of a color gains { $both_signs_gain }.

rules-selling = Selling
    .text = From round 2, an *adventurer* visits and wants three potions. Five of these six come, in a secret order; you see the present one and the next.
    .steps =
        { "*" }Bid.* If several players came to sell, each secretly picks a *discount*. It shows *smileys*, and more smileys sell earlier. Ties keep their order. A lone seller gives no discount.
        { "*" }Offer* one of the three potions. That *blocks* it for later sellers, whatever you then mix. With 3 players, the left and middle ones block each other too. With 2, an offer blocks all three.
        { "*" }Give a guarantee*: the worst *quality* for which you will be paid. Your price is that of the guarantee, less your discount; a very high or low reputation changes it too. It must be at least { $lowest_price }.
        { "*" }Mix.* Everyone, you included, learns only the quality. If it meets your guarantee, you get your price; if not, nothing. A neutral mix or the wrong sign costs { $poor_sale_loss } reputation, paid or not.

rules-publishing = Publishing
    .text =
        To *publish*, pair an ingredient that has no theory with an alchemical that is in none. Pay { $bank_fee } gold and gain { $publication_gain } reputation. Nobody checks that it is true, or even that it was not disproved before.
        Or *endorse* a theory that has fewer than { $seals_per_theory ->
            [one] { $seals_per_theory } seal
           *[other] { $seals_per_theory } seals
        }, none of them yours. Pay { $bank_fee } gold to the bank and { $endorsement_fee } to each player already on it. You gain no reputation.
        Either way, put one of your seals on it, face down. A *starred seal* is a bet; a *hedge* is a way to publish while unsure.
    .grants = A *grant* is a tile that goes to the first player with seals on enough of its ingredients: { $first_grant_seals } for your first grant, and { $later_grant_seals } for each later one. It pays { $grant_gold } gold at once, scores its points at the end and is never lost. If several could be your first, you choose.

rules-seals = Stars and hedges
rules-term-star = Starred seal
    .text = A *starred seal* bets that the whole theory is true. If it is, the seal scores at the end. If any sign is wrong, it scores { $wrong_seal_points }, and costs { $fallen_seal_loss } reputation instead if the theory falls before that.
rules-term-hedge = Hedge
    .text =
        A *hedge* is a seal for a theory in which you doubt one color. It never scores, but it counts for conferences, grants and the top alchemist like any seal, and rivals cannot tell it from a star.
        It forgives a wrong sign in its own color only: it costs nothing if the theory falls through that color, or ends the game wrong in that color alone. With any other mistake, it loses as much as a star.

rules-debunking = Debunking
    .text =
        You may attack any theory on the board, your own too, and need no cards. The question and its answer are public. Success gains { $debunk_gain } reputation, and failure loses { $failed_debunk_loss }.
        In the *apprentice variant*, name an ingredient that has a theory, and a color. Its true sign in that color is shown. If the theory has the other sign, it *falls* through that color.
        In the *master variant*, name any two ingredients and any potion, and learn whether they make it. The first of these that fits applies:
    .master =
        They make a colored potion, and the theory of either has the opposite sign in that color. Each such theory falls through that color.
        Both have theories, the answer goes against what those predict together, and they are not yet in conflict with each other. They are now in *conflict*: a success that costs nobody anything.
        Anything else is a failure.
    .after =
        A theory in conflict cannot be endorsed, and its seals count only in the final score. It can still fall, which ends its conflicts.
        When a theory falls, its alchemical is free again, and its seals are shown and leave the game. Each costs its owner { $fallen_seal_loss } reputation, unless it is a hedge of the color through which the theory fell. Felling two at once gains no more than felling one.
        If you fell a theory and still have a publish action to come, you may use it at once, for one *immediate publication*. It must be a new theory with a freed ingredient or a freed alchemical, and not one that just fell.

rules-round-end = End of a round
    .steps =
        In two rounds there is a *conference*. Your reputation changes with the number of your seals on the board, as the table shows. Unsold artifacts then make way for the next ones.
        Everyone who leads in seals on the board is a *top alchemist*, and gains { $top_alchemist_award } reputation.
        In play order, draw one favor for every { $cubes_per_favor ->
            [one] unused cube
           *[other] { $cubes_per_favor } unused cubes
        }.
        The next adventurer arrives, and a new row of ingredients is laid out.
        The start token moves clockwise to the next player who will not be paralyzed. If all will be, it stays.

rules-reputation = Reputation
    .text = Your reputation puts you in a *zone*. The zone that you are in before a loss decides how large it is. Zones never change gains or victory points, and reputation never falls below { $lowest_reputation }.

rules-scoring = Final score
    .steps =
        Each point of reputation is one victory point.
        Add the points of your artifacts and grants.
        Each favor in your hand becomes { $gold_per_favor } gold. Then every full { $gold_per_point } gold is one point. Ingredients are worth nothing.
        The alchemicals are revealed, and each seal on the board scores, in conflict or not. On a true theory, a star gains its points and a hedge nothing. On a false one, every seal scores { $wrong_seal_points }, except a hedge of the only color that is wrong.
    .text = The most points win. A tie goes to the most gold left over from step 3, and after that is shared.

rules-favors = Favors
    .text = Play a favor at the moment that it names, and discard it. Several may be played together, and they add up.

rules-artifacts = Artifacts
    .text = Each game has { $artifacts_per_level } of each level, all in sight from the start. One that is bought is not replaced. Beside each name are its price in gold and its victory points. What a card does “at once” is part of buying it.

rules-rulings = Our rulings
    .text = Where the printed rules are silent or unclear, or speak of cardboard, we decided as follows. Rulings on a favor or an artifact stand with its card, above.
    .list =
        The start token begins at the first seat, unless the table chooses another.
        Everyone picks their starting favor at the same time. Kept Herbalists are then played in seat order.
        If a deck and its discards are both empty, you draw fewer cards. Gold and tokens never run out.
        All that one action gives and takes of a player’s reputation is one change, to which the zone applies once. A conference and the top alchemist award are separate changes.
        Reputation has no ceiling, and a final score may be negative.
        On a place in the play order, you draw ingredients first and then favors.
        Paralyzed players draw their cards in their order of play, after the others have chosen. Paralysis drunk with the Custodian leaves the present round’s order alone.
        Cubes that you do not place count as unused. Favors for unused cubes are drawn in play order, after the top alchemist award.
        With no seals on the board, nobody is a top alchemist.
        Every discount may be bid again in every round.
        A conflict is only ever between the two ingredients named.
        When a debunk ends a conflict, everyone is checked for grants in play order, before any immediate publication.
        An immediate publication has the usual cost and gain.
        At the exhibition, the gain for both signs of a color comes at once.
        Potions from the exhibition and the Thinking Cap count among those that you have been seen to make. Of sales, only an exact or a neutral one does.

## Each stands in the entry of its card.

rules-ruling-herbalist = All the favors of one draw are drawn first. Its Herbalists are then played one at a time, before anything else, even after the last round.
rules-ruling-assistant = An Assistant may be played in round 1.
rules-ruling-merchant = A Merchant counts as selling first if nobody has made an offer yet, and pays whatever you mix. A second Merchant on an offer always gains { $merchant_gold } gold.
rules-ruling-barmaid = A Barmaid changes your pay and reputation, not what is shown or noted.
rules-ruling-discount_card = The Discount Card and Shopkeepers add up, lower only the card’s price, and stop at 0.
rules-ruling-boots_of_speed = The Boots of Speed need an action that you carried out on that space in this round. An immediate publication counts, and so does buying the Boots. They work on the Custodian’s space and at the exhibition too. The extra action needs no cube or Custodian, has its usual costs and effects, and comes before the row is discarded. If you pass it up, you keep it for a later space.
rules-ruling-periscope = The Periscope is offered after any mix but the Thinking Cap’s, once all its effects are over. Everyone sees that you used it; only you see the card.
rules-ruling-witchs_trunk = The Witch’s Trunk also takes away a paralyzed player’s ingredient.
rules-ruling-altar_of_gold = Paying at the Altar of Gold is optional.
rules-ruling-feather_in_cap = Cards set aside for the Feather in Cap stay secret until the final score. With the Magic Mortar, one random card is set aside; having seen which, you may add the other.
rules-ruling-associate = You may put only one Associate on a space. An Associate may be played on the Custodian’s space and at the exhibition.
rules-ruling-custodian = A Custodian is spent even if you decline the drink. Paralysis drunk with the Custodian leaves the present round’s order alone.
rules-ruling-publisher = The Publisher is in the deck only if the table was made with it. It uses up a debunk action, and costs and gains nothing. Your old seal returns to your hand unseen, and you may put the same one back. The alchemical of a theory in conflict cannot be changed.
rules-ruling-shopkeeper = { rules-ruling-discount_card }
rules-ruling-magic_mortar = At the exhibition with the Feather in Cap, one random card is set aside; having seen which, you may add the other.
rules-ruling-thinking_cap = Its potions count among those that you have been seen to make. The Periscope cannot look at its mixes.

##

rules-unconfirmed = Unconfirmed figures
    .text = These are printed on components that we could not inspect, so they are the best that we could find. If your box differs, your box is right.
    .list =
        What places 7 and 8 of the play order give with 4 players.
        That with 4 players you may forage only twice.
        The cubes that debunking costs.
        The smileys of every discount above 0.
        The grant tiles. We know that there are five, that one has four ingredients, that each is worth 1 or 2 points, and the ingredients of the first. The other ingredients are read from one small photograph of the box, the last tile’s least surely. The points are our guess.
        That everyone sees the potion that you mix at the exhibition.
    .others = Some more come from other programs for this game rather than from its components. Several agree on the other cube costs, the number of each favor and ingredient, and which aspects are big. Only one gives the two hedges per color and the play order for 4 players.
