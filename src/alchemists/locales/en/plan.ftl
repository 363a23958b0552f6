### Planning ahead.

plan-open = { $count ->
        [0] Plan ahead
       *[other] Your plan ({ $count })
    }
plan-title = Your plan
plan-about = These moves are played for you when their turn comes. Nobody else sees them. If a move is gone or has become dearer, you are asked.
plan-nothing = You have no more actions to plan in this round.
plan-too-late = That action has just been taken, so its plan cannot be changed.
plan-done = Done
plan-nth = { NAME("space", $space) } ({ $nth })
plan-bid = Secret discount
plan-choose = Choose
plan-else = else
plan-fallback = Else…
plan-else-draw = Else draw
plan-else-decline = Else decline
plan-remove = Remove from the plan
plan-way-draw = Draw from the deck
plan-way-bid = Discount: { $discount }
plan-way-guarantee = Guarantee: { NAME("quality", $quality) }
plan-doubt-impossible = As things stand this cannot be played, so you will be asked.
plan-doubt-worse = The terms have got worse, so you will be asked.
plan-asked-impossible = What you planned cannot be played.
plan-asked-worse = The terms have got worse since you planned this.

plan-lead = Planning ahead
plan-lead-fallback = Planning a fallback
plan-hint-buy = Tap an artifact to read it. By then you may have up to { $gold } gold.
plan-add = Plan this
plan-add-fallback = Add fallback

plan-mark = planned
log-you_planned = This move comes from your plan.

error-plan_changed = Your plan has been changed or played meanwhile. Look at it again.
error-plan_no_action = { NAME("space", $space) }: you have no more actions to plan here in this round.
error-plan_not_for_space = { NAME("space", $space) }: this action cannot be planned.
error-plan_wrong_move = { NAME("space", $space) }: “{ $move }” cannot be planned here.
error-plan_lacks_mix = A planned offer or exhibit needs its “mix A B” after it.
