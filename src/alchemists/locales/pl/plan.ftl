### Planning ahead.

plan-mark = z planu
log-you_planned = Ten ruch pochodzi z twojego planu.

error-plan_changed = Twój plan został w międzyczasie zmieniony albo wykonany. Zajrzyj do niego jeszcze raz.
error-plan_no_action = { NAME("space", $space) }: w tej rundzie nie masz tu już akcji do zaplanowania.
error-plan_not_for_space = { NAME("space", $space) }: tej akcji nie można zaplanować.
error-plan_wrong_move = { NAME("space", $space) }: tutaj nie można zaplanować ruchu „{ $move }”.
error-plan_lacks_mix = Po zaplanowanej ofercie lub prezentacji musi stać jej „mix A B”.
