### Planning ahead.

plan-mark = planned
log-you_planned = This move comes from your plan.

error-plan_changed = Your plan has been changed or played meanwhile. Look at it again.
error-plan_no_action = { NAME("space", $space) }: you have no more actions to plan here in this round.
error-plan_not_for_space = { NAME("space", $space) }: this action cannot be planned.
error-plan_wrong_move = { NAME("space", $space) }: “{ $move }” cannot be planned here.
error-plan_lacks_mix = A planned offer or exhibit needs its “mix A B” after it.
