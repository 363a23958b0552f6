### Planning ahead.

plan-open = { $count ->
        [0] Zaplanuj ruchy
       *[other] Twój plan ({ $count })
    }
plan-title = Twój plan
plan-about = Te ruchy wykonają się same, gdy przyjdzie ich kolej. Nikt inny ich nie widzi. Jeśli ruch przepadnie albo zdrożeje, gra cię zapyta.
plan-nothing = W tej rundzie nie masz już akcji do zaplanowania.
plan-too-late = Ta akcja właśnie się odbyła, więc jej planu nie da się już zmienić.
plan-done = Gotowe
plan-nth = { NAME("space", $space) } ({ $nth })
plan-bid = Tajna zniżka
plan-choose = Wybierz
plan-else = albo
plan-fallback = Albo…
plan-else-draw = Albo dobierz
plan-else-decline = Albo zrezygnuj
plan-remove = Usuń z planu
plan-way-draw = Karta z talii
plan-way-bid = Zniżka: { $discount }
plan-way-guarantee = Gwarancja: { NAME("quality", $quality) }
plan-doubt-impossible = Na razie nie da się tego zagrać, więc gra cię zapyta.
plan-doubt-worse = Warunki się pogorszyły, więc gra cię zapyta.
plan-asked-impossible = Zaplanowanego ruchu nie da się zagrać.
plan-asked-worse = Warunki są gorsze niż podczas planowania.

plan-lead = Planujesz ruch
plan-lead-fallback = Planujesz ruch zapasowy
plan-hint-buy = Wskaż artefakt, aby go przeczytać. Twoje złoto do tego czasu: najwyżej { $gold }.
plan-add = Zaplanuj
plan-add-fallback = Dodaj do planu

plan-mark = z planu
log-you_planned = Ten ruch pochodzi z twojego planu.

error-plan_changed = Twój plan został w międzyczasie zmieniony albo wykonany. Zajrzyj do niego jeszcze raz.
error-plan_no_action = { NAME("space", $space) }: w tej rundzie nie masz tu już akcji do zaplanowania.
error-plan_not_for_space = { NAME("space", $space) }: tej akcji nie można zaplanować.
error-plan_wrong_move = { NAME("space", $space) }: tutaj nie można zaplanować ruchu „{ $move }”.
error-plan_lacks_mix = Po zaplanowanej ofercie lub prezentacji musi stać jej „mix A B”.
