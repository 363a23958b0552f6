### What the table asks. table-ask-KIND is the question, and table-wait-KIND what the others read meanwhile.

table-lead-yours = Your turn
table-lead-named = { $name }, your turn
table-lead-extra = { NAME("artifact", $artifact) }: one more action
table-lead-artifact = Your turn: { NAME("artifact", $artifact) }
table-lead-immediate = Your debunk lets you publish at once
table-lead-bid = Your secret bid: a discount of { $discount }
table-lead-watching = You are watching
table-refuse-decline = Decline
    .hint = Give up this action. Its cubes count as unused.
table-refuse-pass = Pass
    .hint = Do without this extra.
table-clear = Clear
table-fold = Fold away, to see the table
table-unfold = Back to the question
table-to-question = Go to the question
table-impossible = You cannot take this action. { $why }
table-lacking-one = You hold no ingredient.
table-lacking-two = You need two different ingredients in your hand.
table-free = Free
table-nothing = nothing

table-ask-keep = Keep one favor
table-hint-keep = A favor helps you once. The other card is discarded unseen.
table-do-keep = Keep it

table-ask-discard = Discard for the Herbalist
table-hint-discard = { $count ->
        [one] Tap the last card to discard.
       *[other] She has brought new ingredients, and takes any { $count } away. Tap one in your hand.
    }
table-do-discard = Discard

table-ask-order = Choose your place in the play order
table-hint-order = Tap an order space. Low numbers act first; high ones bring cards.
table-order-gives = Space { $number }: { $ingredients ->
        [0] { $favors ->
                [0] no cards
               *[other] { table-order-favors }
            }
       *[other] { $favors ->
                [0] { table-order-ingredients }
               *[other] { table-order-ingredients } and { table-order-favors }
            }
    }
table-order-ingredients = { $ingredients ->
        [one] an ingredient
       *[other] { $ingredients } ingredients
    }
table-order-favors = { $favors ->
        [one] a favor
       *[other] { $favors } favors
    }
table-do-order = Take this space

table-ask-declare = Place your cubes
table-hint-declare = Tap the actions that you want in this round. They happen in the order of their numbers.
table-cubes-left = { $count ->
        [0] All your cubes are placed.
       *[other] { $favors ->
                [0] { $count } left to place.
                [one] { $count } left. Unused, they bring a favor.
               *[other] { $count } left. Unused, they bring { $favors } favors.
            }
    }
table-take-back = Take back: { NAME("space", $space) }
table-send-associate = Go first with an Associate: { NAME("space", $space) }
table-along-associate = go first
table-along-assistant = one more cube
table-do-declare = Done
table-do-declare-none = Place no cubes

table-ask-forage = Take an ingredient
table-hint-forage = Tap one in the row, or the deck.
table-drawn-unseen = The top card of the deck, unseen by the others
table-do-take = Take it
table-do-draw = Draw

table-ask-transmute = Turn an ingredient into gold
table-hint-transmute = Tap the card in your hand that you will give up.
table-any-ingredient = Any ingredient
table-along-sage = more gold
table-do-transmute = Transmute

table-ask-buy = Buy an artifact
table-hint-buy = Tap one on the board to read it. You have { $gold } gold.
table-along-shopkeeper = a lower price
table-do-buy = Buy it

table-ask-student = Test a potion on the student
table-ask-drink = Mix a potion and drink it
table-ask-custodian = Drink a potion early
table-ask-thinking_cap = { $count ->
        [one] Think through one more pair
       *[other] Think through a pair
    }
table-hint-mix = Tap two different ingredients in your hand.
table-risk-student_fell_ill = later tests in this round cost gold
table-risk-paralyzed = you play last in the next round
table-risk-poisoned = a cube misses the next round
table-do-mix = Mix

table-ask-bid = Bid a discount, in secret
table-hint-bid = More smileys sell first, before the potions are blocked. The discount comes off your price.
table-discount-word = discount
table-bid-wanted = The customer wants:
table-do-bid = Bid

table-ask-offer = Sell to the { NAME("adventurer", $adventurer) }
table-ask-sell_mix = Mix { NAME("potion", $potion) } for your buyer
table-guaranteed = Your guarantee: { NAME("quality", $quality) }.
table-pick-potion = 1. The potion
table-pick-pair-short = 2. Two of your cards
table-pick-guarantee = 3. You guarantee at least…
table-takings = What you get if the mix turns out…
table-in-any-case = Whatever the mix:
table-along-barmaid = the mix counts one better
table-along-merchant = any potion, or gold if you are first
table-do-sell = Mix and sell

table-ask-publish = Publish a theory
table-pick-ingredient = 1. The ingredient
table-pick-subject = 1. A new ingredient, or a theory to endorse
table-pick-alchemical = 2. Its alchemical
table-endorsing = You endorse the theory about the { NAME("ingredient", $ingredient) }, and pay those who are already on it.
table-pick-seal = 3. Your seal, face down
table-hint-seal = A star scores if you are right. A hedge scores nothing, but forgives a mistake in its color.
table-price = In all:
table-price-with-grant = It also wins a grant. Before that:
table-do-publish = Publish
table-do-endorse = Endorse
table-ask-seal = Seal the theory about the { NAME("ingredient", $ingredient) }
table-pick-seal-alone = Your seal, face down
table-do-seal = Seal it
table-ask-grant = Choose your first grant
table-do-grant = Take this grant

table-ask-debunk = Debunk a theory
table-pick-theory = 1. The theory
table-pick-color = 2. The aspect that you say is wrong
table-pick-demonstration = 1. Any two ingredients
table-pick-claim = 2. Do they make this potion?
table-proofs-later = Once you have picked, you will see here what each answer would prove. Everyone hears the answer.
table-answer-yes = Yes
table-answer-no = No
table-would-falls = { $count ->
        [one] The theory about the { $theories } falls.
       *[other] The theories about the { $theories } fall.
    }
table-would-conflict = The two theories are in conflict.
table-would-failure = It proves nothing against any theory.
table-hopeless = Neither answer would be a success.
table-do-debunk = Ask in public

table-along-publisher = revise your own theory instead
table-ask-revise = Revise your theory
table-pick-own-theory = 1. A theory with your seal
table-pick-revised-alchemical = 2. Keep its alchemical, or pick another
table-present-seal = Your { NAME("seal", $seal) } is on it now. You may put it back: nobody will know.
table-nothing-to-revise = Your seal is on no theory, so there is nothing to revise.
table-do-revise = Revise
table-ask-reseal = Seal the theory about the { NAME("ingredient", $ingredient) } anew

table-ask-exhibit = Exhibit a potion
table-ask-exhibit_mix = Mix { NAME("potion", $potion) } for the audience
table-pick-exhibit = The potion that you announce
table-pick-pair = Two ingredients from your hand
table-outcomes-later = Pick a potion to see what is at stake.
table-if-success = Success:
table-if-miss = Miss:
table-do-exhibit = Mix and show

table-ask-periscope = { $name } has mixed. Peek?
table-do-periscope = Peek
table-ask-altar = Turn gold into reputation
table-do-altar = Pay
table-ask-set_aside = Set the { NAME("ingredient", $ingredient) } aside too?
table-do-set_aside = Set it aside
table-do-use = Use it

table-wait-keep = { $count ->
        [one] { $name } is choosing a favor
       *[other] { $name } are choosing favors
    }
table-wait-bid = { $count ->
        [one] { $name } is bidding
       *[other] { $name } are bidding
    }
table-wait-discard = { $name } is discarding
table-wait-order = { $name } is choosing an order space
table-wait-declare = { $name } is placing cubes
table-wait-forage = { $name } is foraging
table-wait-transmute = { $name } is transmuting
table-wait-custodian = { $name } is about to drink
table-wait-offer = { $name } is making an offer
table-wait-sell_mix = { $name } is mixing for a sale
table-wait-buy = { $name } is shopping
table-wait-debunk = { $name } is debunking
table-wait-reseal = { $name } is revising a theory
table-wait-publish = { $name } is publishing
table-wait-seal = { $name } is choosing a seal
table-wait-grant = { $name } is choosing a grant
table-wait-student = { $name } is testing on the student
table-wait-drink = { $name } is about to drink
table-wait-exhibit = { $name } is exhibiting
table-wait-exhibit_mix = { $name } is mixing for the audience
table-wait-artifact = { $name } may use the { NAME("artifact", $artifact) }
