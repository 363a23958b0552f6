### The guided game. *A word* is a new term. A tip must fit in about four short lines.

coach-name = Coach
coach-switch = Coach: tips and warnings
coach-next = Next ({ $left } more)
coach-got-it = Got it
coach-show = Show me
coach-close = Close this tip
coach-closed = Tip closed. To get no more, turn the coach off in the menu.
coach-warning = Are you sure?
coach-anyway = Do it anyway
coach-reconsider = Think again

coach-tip-welcome = Welcome! You will mix potions to find each ingredient’s secret *alchemical*, and publish what you find. First keep one of these two cards: either is fine.
coach-tip-lesson = Never mixed a potion? A short lesson shows how it works. This game will wait for you.
    .link = Open the lesson
coach-tip-goal = Publishing costs gold <gold> and earns *reputation* <reputation>. After { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }, reputation becomes points <points>, and the most points win.
coach-tip-hand = These cards are yours, and secret. A potion takes two different ingredients; the wax seals are for later. Tap anything on the table to learn what it is.
coach-tip-favor = These cards are *favors*: helpers that you use once. Their words will make sense soon.
coach-tip-herbalist = The Herbalist works at once. She has brought you { $herbalist_draws ->
        [one] { $herbalist_draws } ingredient
       *[other] { $herbalist_draws } ingredients
    }, and you give back any { $herbalist_discards }. Doubles are the easiest to spare.
coach-tip-order = Each round, pick your place in the *play order*. Low numbers act first; high ones bring cards. Early on, ingredients matter most.
coach-tip-cubes = Tap actions to put your *cubes* on them. Some cost two cubes. A good start: forage, test on a student, and drink.
coach-tip-forage = *Forage* gets you one more ingredient. Every mix uses up two, so you will come here often.
coach-tip-transmute = *Transmute* turns a spare ingredient into { $transmute_gold } gold.
coach-tip-buy = *Buy an artifact*: a card with a lasting power, or points. They cost more gold than you start with.
coach-tip-student = *Test on a student*: mix two ingredients and see the potion, at no risk to you. This is how you learn.
coach-tip-drink = *Drink a potion*: the same, but on yourself. A potion with a minus sign <red-> does you a little harm. It is usually worth it.
coach-tip-resolving = The cubes are down, and the actions now happen in the board’s order. You may *decline* one if you change your mind.
coach-tip-row = Take a face-up ingredient, or draw a surprise. One that you have mixed before is good: clues about it add up.
coach-tip-transmuting = Pick the ingredient that you need least. It turns into { $transmute_gold } gold, and nobody sees which it was.
coach-tip-artifacts = Tap an artifact to read it. Before you buy, remember to keep a coin or two for publishing.
coach-tip-mixing = Pick two ingredients. Everyone will see the potion, but only you will know what went in.
coach-tip-clue = A clue! You made { NAME("potion", $potion) } <{ $potion }>, so both ingredients have a { NAME("aspect", $potion) }. Your *notebook* keeps it for you.
coach-tip-neutral = A clue! Your potion is *neutral*, so the two ingredients have opposite signs in every color. Your *notebook* keeps it for you.
coach-tip-notebook = Your *notebook* shows what each ingredient can still be. Mix a pair that you have not tried: clues about one ingredient add up.
coach-tip-student_ill = The student has drunk a minus potion. For the rest of this round he wants { $student_fee } gold per test.
coach-tip-poisoned = You drank poison, so one of your cubes spends this round in the *hospital*. It will be back.
coach-tip-paralyzed = You drank paralysis, so you do not pick a place in this round: you play last.
coach-tip-new_round = More cubes, and new actions: *sell* a potion for gold (two cubes), *publish* a theory for reputation, or *debunk* a false one.
coach-tip-unused = You need not place every cube. { $cubes_per_favor ->
        [one] Each cube that you leave unused brings
       *[other] Every { $cubes_per_favor } cubes that you leave unused bring
    } a favor.
coach-tip-sell = *Sell a potion*: a visiting *adventurer* pays up to { $best_price } gold for one of three potions. It costs two cubes, so go when you know how to make one.
coach-tip-publish = *Publish a theory*: tell everyone which alchemical an ingredient has. It costs { $bank_fee } gold and earns { $publication_gain } reputation, true or not.
coach-tip-debunk = *Debunk a theory*: prove it false and gain { $debunk_gain } reputation, while its author may lose { $fallen_seal_loss }. If you fail, you lose { $failed_debunk_loss }.
coach-tip-bid = A rival is selling too, so you each bid a secret *discount*. It lowers your price, but shows more smileys. The most smileys sell first; the other may get no turn.
coach-tip-guarantee = To *sell*, pick a potion, two cards to mix, and a *guarantee*: how close you will come. A bolder one pays more, but nothing if you miss it.
coach-tip-sale = A neutral mix or the wrong sign also costs { $poor_sale_loss } reputation. Still, every sale is a clue for your notebook.
coach-tip-aspect_debunk = Pick a theory and a color. Everyone sees that ingredient’s true sign in the color. If the theory has the other sign, it falls.
coach-tip-mix_debunk = Name two ingredients and a potion. If they make it, a theory that gives either of them the opposite sign in that color falls.
coach-tip-publishing = To *publish*, name an ingredient’s alchemical and bet a secret *seal* on it. A star scores if you are right; a *hedge* forgives one wrong color.
coach-tip-choosing_theory = Publish the ingredient that has the fewest alchemicals left in your notebook. Tap one, and those ruled out are crossed here too.
coach-tip-stars = Sure of a theory? Use a *starred seal*. At the end, a gold star scores { $gold_star ->
        [one] { $gold_star } point
       *[other] { $gold_star } points
    } and a silver one { $silver_star }. If the theory is false, either loses { $wrong_seal_loss }.
coach-tip-hedges = Unsure of just one color’s sign? Use that color’s *hedge*. It scores nothing, but loses nothing if only that sign is wrong.
coach-tip-endorsing = Or *endorse* a rival’s theory that you believe: add your seal, and pay the bank and everyone already on it.
coach-tip-grants = Be first with seals on { $first_grant_seals } of a *grant*’s ingredients to win it: { $grant_gold } gold now and points later. Further grants take { $later_grant_seals }.
coach-tip-conference =
    A *conference* ends this round, so plan to *publish*. Have { $seals_needed ->
        [one] a seal
       *[other] { $seals_needed } seals
    } on the board by then and you gain reputation. With fewer, you lose some.
coach-tip-top_alchemist = After every round, whoever has the most seals on the board is the *top alchemist*, and gains { $top_alchemist_award } reputation.
coach-tip-conflict = Two theories are in *conflict*: they cannot both be true. Until one falls, their seals count only in the final score.
coach-tip-new_artifacts = The conference has brought new artifacts. They are a fine way to turn gold into points.
coach-tip-zones = Reputation has *zones*. From { $high }, customers prefer you; from { $highest }, they pay more too. But up there, every loss is larger.
coach-tip-low_zone = Under { $low } is the red zone: your potions sell for less, but every loss of reputation is smaller.
coach-tip-last_conference = The second conference ends this round, and now it { $seals_needed ->
        [one] wants a seal
       *[other] wants { $seals_needed } seals
    }. This is also the last round with the student and the drinks.
coach-tip-exhibition = Last round! Tests give way to the *exhibition*: mix potions that you know, in public, for reputation. Bring two cards for each.
coach-tip-scoring = Then all is revealed. You score reputation, seals, artifacts, grants, and a point per { $gold_per_point } gold. Publish all that you are sure of!
coach-tip-exhibiting = Name a potion, then mix it. Being first to show it gains { $first_exhibit_gain }, and showing both signs of a color { $both_signs_gain }. A miss loses { $missed_exhibit_loss }.
coach-tip-end = That is the whole game, and now you know it! The review shows what you could have deduced, and when.
    .link = The full rules

blunder-no_actions = You have placed no cubes, so you would do nothing in this round.
blunder-lacks_card = *{ NAME("space", $space) }*: you will have no ingredient left by then, so cubes there would be wasted.
blunder-lacks_cards = *{ NAME("space", $space) }*: each mix uses up two different ingredients, and you will not have enough by then. Forage, or mix less.
blunder-lacks_gold = *{ NAME("space", $space) }*: you will not have the gold by then. Transmuting or selling would bring some.
blunder-lacks_artifact = *{ NAME("space", $space) }*: no artifact will be left on sale.
blunder-lacks_theory = *{ NAME("space", $space) }*: there is no theory on the board, and new ones come only after the debunking.
blunder-lacks_seal = *{ NAME("space", $space) }*: you will have no seal left.
blunder-conference = A conference ends this round, and you would come with no seal that counts. That costs reputation. One publication would help.
blunder-hopeless_debunk = Whatever the answer, this question disproves no theory and shows no new conflict. You would lose reputation.
blunder-failing_debunk = Your notebook already knows the answer, and it will not disprove the theory. You would lose reputation.
blunder-known_mix = Your notebook already knows that these make { NAME("potion", $potion) }. You would learn nothing.
blunder-star_on_guess = This is a guess: the { NAME("ingredient", $ingredient) } can still be any of { $left } alchemicals. A star on a false theory loses { $loss ->
        [one] { $loss } point
       *[other] { $loss } points
    }.
blunder-hedge_on_guess = This is a guess: the { NAME("ingredient", $ingredient) } can still be any of { $left } alchemicals. A hedge forgives only its own color. If another is wrong, it loses { $loss ->
        [one] { $loss } point
       *[other] { $loss } points
    }, just like a star.
blunder-safer_hedge = Only one color is in doubt. The { NAME("seal", $seal) } cannot lose here.
blunder-false_theory = Your notebook rules this theory of the { NAME("ingredient", $ingredient) } out. If it stays on the board, this seal loses { $loss ->
        [one] { $loss } point
       *[other] { $loss } points
    }.
blunder-needless_hedge = Your notebook proves this theory of the { NAME("ingredient", $ingredient) }. A star would score points; a hedge scores none.
