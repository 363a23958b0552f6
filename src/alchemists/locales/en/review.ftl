### Hints at the table, and the review's page.

## A move in words. Its pictures stand before it.

move-keep = Keep the { NAME("favor", $favor) }
move-discard = Discard { NAME("ingredient", $ingredient) }
move-order = Order space { $number }
move-place = { NAME("space", $space) }
move-assistant = { NAME("favor", "assistant") }
move-associate = { NAME("favor", "associate") }: { NAME("space", $space) }
move-done = Place no cubes
move-take = Take { NAME("ingredient", $ingredient) }
move-draw = Draw from the deck
move-transmute = Transmute { NAME("ingredient", $ingredient) }
move-bid =
    { $discount ->
        [0] Bid no discount
       *[other] Bid a discount of { $discount }
    }
move-offer = Offer { NAME("potion", $potion) } (guarantee: { NAME("quality", $guarantee) })
move-mix = Mix { NAME("ingredient", $first) } and { NAME("ingredient", $second) }
move-buy = Buy the { NAME("artifact", $artifact) }
move-debunk_aspect = Ask for the { NAME("color", $color) } aspect of { NAME("ingredient", $ingredient) }
move-debunk_mix = Ask if { NAME("ingredient", $first) } and { NAME("ingredient", $second) } make { NAME("potion", $potion) }
move-revise = Reseal the theory of { NAME("ingredient", $ingredient) }
move-revise_alchemical = Revise the theory of { NAME("ingredient", $ingredient) }
move-publish = Publish a theory of { NAME("ingredient", $ingredient) }
move-endorse = Endorse the theory of { NAME("ingredient", $ingredient) }
move-put_seal = { NAME("seal", $kind) }
move-grant = Take grant { $tile }
move-exhibit = Exhibit { NAME("potion", $potion) }
move-pay = Pay { $gold } gold
move-peek = Peek
move-set_aside = Set the card aside
move-decline = Decline
move-pass = Pass

## Hints.

hint-name = Hint
hint-ask = Ask for a hint
hint-close = Close the hint
hint-thinking = The magister is thinking…
hint-cubes = Place the cubes as shown
hint-choice = The magister would play
hint-instead = Compared with
hint-why = Why
hint-about = The magister knows only what you know. Nothing is played until you confirm it. The review will show that you had a hint here.
hint-option = Allow hints
hint-option-about = Anyone may ask what the strongest bot would play. Everyone sees that hints are on, and the review marks hinted moves.
hint-option-told = Hints are allowed at this table.

## The review.

review-working = Judging the decisions. Findings appear as they come.
review-summary = Decisions judged: { $count }. With a clearly better choice: { $mistakes }. Points lost: { $cost }.
review-none-yet = No mistake so far.
review-flawless = Decisions judged: { $count }. None had a clearly better choice.
review-nothing = { $name } made no decision that could be judged.
review-skipped = Part of this game could not be judged, and is left out.
review-about = Each decision is judged only by what the player knew at the time. A good gamble that failed is no mistake.
review-occasion = Round { $round } · { $occasion }
review-hinted = With a hint
review-played = Played
review-better = Better
review-equal = About as good
review-why = Why it cost { $cost } points
review-find = Find the better move
review-reveal = Show the answer
review-see = See it on the table
review-every = Every decision
review-topics-about = Each decision is weighed by itself, so these do not add up to the final gap.
review-deductions = Deductions
error-review_stopped = The review has stopped before its end. What it found so far is kept.

review-chances = The chance of winning
review-chances-about = As an onlooker who knows every secret would see it, so luck moves it too. The dots are mistakes: tap one to see it.
review-chart = A chart of each player’s chance of winning. The table below gives it round by round.
review-difference = Difference
review-gap-level = { $name } and { $rival } finished with the same score.
review-gap-behind =
    { $name } finished { $count ->
        [one] { $count } point
       *[other] { $count } points
    } behind { $rival }.
review-gap-ahead =
    { $name } finished { $count ->
        [one] { $count } point
       *[other] { $count } points
    } ahead of { $rival }.

## One decision, on the table.

review-back = Back to the review
review-lead = Try a move
review-details = Verdict
review-sheet = What was known at that moment, and all that follows from it.
review-task-find = The move in the game cost { $cost } points. Find a better one.
review-task-found = You have found a better move.
review-task-better = The better choice is set out. You can try another.
review-task-played = The move from the game is set out. You can try another.
review-task-judging = Playing your move out…
review-outcome-same = That is the move from the game.
review-outcome-found = Well done! Nothing clearly better was found.
review-outcome-equal = That is not clearly worse than the move from the game.
review-outcome-nearer = Closer, but it still costs { $cost } points.
review-outcome-worse = That costs { $cost } points.
review-try-another = Try another

review-play-on = Play on from here
review-play-on-about = A new game against bots starts at this decision in round { $round }. What was known by then stays true. All else is dealt anew: the rest of the solution, the rivals’ cards and seals, and the decks.
review-begin = Play
review-dealing = Dealing…
