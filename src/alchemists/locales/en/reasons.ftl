### Judging decisions: why one choice beats another, in a review or a hint, and `alchemists review`.

source-publications = Publications
source-seals = Seals
source-grants = Grants
source-conferences = Conferences
source-top_alchemist = Top alchemist
source-debunks = Debunks
source-fallen_seals = Seals on fallen theories
source-sales = Reputation from sales
source-exhibition = The exhibition
source-artifacts = Artifacts
source-ailments = Ill effects of potions
source-gold = Gold
source-reputation = Reputation
source-ingredients = Ingredients
source-favors = Favors
source-knowledge = Knowledge
source-later_theories = Theories to publish later

severity-good = Good
severity-inaccuracy = Inaccuracy
severity-mistake = Mistake
severity-blunder = Blunder

topic-order = Play order
topic-planning = Planning the round
topic-ingredients = Choosing ingredients
topic-experiments = Experiments
topic-selling = Selling
topic-shopping = Artifacts
topic-debunking = Debunking
topic-publishing = Publishing
topic-exhibiting = The exhibition
topic-favors = Favors

## Where the points differ. $points has its sign.

reason-points = { NAME("source", $source) }: { $points }.
reason-left = { NAME("source", $source) }: { $points } ({ $count } left after the round instead of { $other }).
reason-rivals =
    { NAME("source", $source) }: { $points } for { $count ->
        [one] the rival
       *[other] the rivals
    }.
reason-later_loss = What follows in the next round: −{ $count }.
reason-later_gain = Won back in the next round: +{ $count }.
reason-scattered = No one thing stands out: small losses add up.

## How that comes about.

reason-deeds =
    { $deed ->
        [experiments] Experiments
        [sales] Potions sold
        [purchases] Artifacts bought
        [debunks] Successful debunks
        [theories] Seals placed
       *[exhibits] Potions exhibited
    } in the rest of the round: { $count } instead of { $other }.
reason-how_often =
    { $share ->
        [100] {""}
       *[other] {" "}(in { $share }% of the simulations)
    }
reason-no_gold = No gold is left for “{ NAME("space", $space) }”{ reason-how_often }.
reason-no_cards = No ingredients are left for “{ NAME("space", $space) }”{ reason-how_often }.
reason-idle = The cubes on “{ NAME("space", $space) }” go unused{ reason-how_often }.
reason-outsold = A rival sells first, and the sale is lost{ reason-how_often }.
reason-unpaid = The potion falls short of the guarantee, and is not paid for{ reason-how_often }.
reason-failed_debunk = The debunk fails{ reason-how_often }.
reason-missed_exhibit = An exhibit fails{ reason-how_often }.
reason-theory_fell = A theory with this player’s seal is debunked{ reason-how_often }.
reason-theory_chance =
    { $chance ->
        [0] The known results rule out this theory of { NAME("ingredient", $ingredient) }.
        [100] The known results prove this theory of { NAME("ingredient", $ingredient) }.
       *[other] The chance that this theory of { NAME("ingredient", $ingredient) } is right is { $chance }%.
    }
reason-needless_hedge = The theory is certain, so a star on it risks nothing.
reason-potion_chance =
    { $chance ->
        [0] These two cannot make { NAME("potion", $potion) }.
        [100] These two are sure to make { NAME("potion", $potion) }.
       *[other] The chance that these two make { NAME("potion", $potion) } is { $chance }%.
    }
reason-mix_results =
    { $count ->
        [one] The result of this mix is known already, so it teaches nothing.
       *[other] This mix can still give { $count } different results.
    }

## A hint's first line.

reason-only_move = There is no other move.
reason-ahead =
    About { $count ->
        [one] { $count } point
       *[other] { $count } points
    } better than { $against ->
        [nothing] doing nothing here
       *[other] the next best choice
    }.
reason-close =
    A close call: { $against ->
        [nothing] doing nothing here
       *[other] another choice
    } is about as good.

error-not_one_decision = Give the moves of just this one decision, from its first to its last.

## The report of `alchemists review`.

judged-working = Judging
judged-cost = { NUMBER($cost, minimumFractionDigits: 1) }
judged-title = { $name }. Decisions judged: { $count }. With a clearly better choice: { $mistakes }. Points lost: { judged-cost }.
judged-costliest = The costliest decisions
judged-others = Smaller losses
judged-mistake = Round { $round }, step { $step }. { NAME("topic", $topic) }. { NAME("severity", $grade) }: −{ judged-cost }
judged-played = Played: { $moves }
judged-better = Better: { $moves }
judged-topics = Points lost, by kind of mistake
judged-chances = The chance of winning, at the start of each round
judged-round = Round { $round }
judged-gap = Where the final gap came from
judged-total = Total
