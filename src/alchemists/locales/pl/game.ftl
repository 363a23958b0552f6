### Why the engine refuses a move, an option or a save.

error-unknown_move = „{ $move }” nie jest ruchem.
error-bad_notation = „{ $move }” nie pasuje do zapisu tego ruchu: { $form }
error-number_needed = „{ $word }” nie jest małą liczbą całkowitą.
error-sheet_order_needed = Zbuduj ten ruch tak, jak się go zapisuje: { $move }
error-unknown_variant = „{ $word }” nie jest wariantem. Warianty to: { $known }.
error-unknown_favor = „{ $word }” nie jest przysługą. Przysługi to: { $known }.
error-unknown_space = „{ $word }” nie jest polem akcji. Pola akcji to: { $known }.
error-unknown_seal = „{ $word }” nie jest pieczęcią. Pieczęcie to: { $known }.
error-unknown_artifact = „{ $word }” nie jest artefaktem.
error-game_over = Gra jest już skończona.
error-not_your_turn = To nie twoja kolej.
error-not_asked = „{ $verb }” nie jest odpowiedzią na bieżące pytanie. Możliwe ruchy: { $verbs }.
error-not_enough_gold = To kosztuje { $price ->
        [one] { $price } sztukę
        [few] { $price } sztuki
       *[many] { $price } sztuk
    } złota, a masz { $gold }.
error-favor_missing = { $needed ->
        [one] Nie masz na ręce { NAME("favor", $favor, case: "gen") }.
       *[other] Nie masz na ręce { $needed } kart { NAME("favor", $favor, case: "gen") }.
    }
error-not_in_hand = Nie masz na ręce { NAME("ingredient", $ingredient, case: "gen") }.
error-two_ingredients_needed = Potrzebujesz na ręce dwóch różnych składników.
error-no_such_order_space = W tej grze są pola kolejności od 1 do { $highest }.
error-order_space_taken = Pole kolejności { $number } jest zajęte.
error-space_opens_later = To pole jest dostępne od { $round }. rundy.
error-space_closed = W ostatniej rundzie to pole jest zamknięte.
error-space_full = { $limit ->
        [one] Tutaj możesz wykonać tylko jedną akcję w rundzie.
       *[other] Tutaj możesz wykonać najwyżej { $limit } akcje w rundzie.
    }
error-not_enough_cubes = { $cubes ->
        [0] Nie masz już znaczników akcji.
       *[other] Ta akcja wymaga { $needed } znaczników, a masz tylko { $cubes }.
    }
error-associate_there = Masz już Wspólnika na tym polu.
error-no_cube_there = Wspólnik pomaga tylko na polu, na którym masz znacznik.
error-not_in_row = W rzędzie składników nie ma { NAME("ingredient", $ingredient, case: "gen") }.
error-deck_empty = Talia składników i stos kart odrzuconych są puste.
error-bid_too_high = Przy twojej reputacji największa zniżka to { $highest }.
error-not_wanted = Ten poszukiwacz przygód nie chce { NAME("potion", $potion, case: "gen") }.
error-potion_blocked = Wcześniejsza oferta blokuje { NAME("potion", $potion, case: "acc") }. Pomóc może tylko Kupiec.
error-price_too_low = Po uwzględnieniu zniżki i strefy cena tej gwarancji spadłaby poniżej { $lowest ->
        [one] { $lowest } sztuki
       *[other] { $lowest } sztuk
    } złota.
error-not_on_sale = Tego artefaktu nie ma w sprzedaży.
error-on_sale_later = Ten artefakt trafi do sprzedaży w { $round }. rundzie.
error-grant_not_earned = Potrzebujesz pieczęci na { $needed } składnikach stypendium, którego nikt jeszcze nie ma.
error-no_seals_left = Nie masz już pieczęci.
error-seal_missing = Nie masz już takiej pieczęci.
error-no_theory = Nie ma teorii { NAME("ingredient", $ingredient, case: "gen") }.
error-has_theory = Teoria { NAME("ingredient", $ingredient, case: "gen") } jest już opublikowana.
error-alchemical_taken = Ten alchemon jest już w teorii { NAME("ingredient", $ingredient, case: "gen") }.
error-already_sealed = Twoja pieczęć już leży na tej teorii.
error-theory_full = Na tej teorii nie ma miejsca na kolejną pieczęć.
error-theory_in_conflict = Nie można poprzeć teorii, która jest w konflikcie.
error-not_your_theory = Na tej teorii nie ma twojej pieczęci.
error-theory_shared = Na tej teorii leży też pieczęć innego gracza, więc nie można zmienić jej alchemonu.
error-alchemical_in_conflict = Nie można zmienić alchemonu teorii, która jest w konflikcie.
error-new_theory_needed = Natychmiastowa publikacja musi być nową teorią ze składnikiem lub alchemonem z właśnie obalonej teorii.
error-just_fell = Ta sama teoria właśnie upadła.
error-nothing_to_debunk = Nie ma teorii, którą można by podważyć.
error-debunk_by_aspect = Podważasz jak czeladnik: wskaż składnik i kolor.
error-debunk_by_mix = Podważasz jak mistrz: wskaż dwa składniki i miksturę.
error-already_exhibited = Masz już za sobą udaną prezentację { NAME("potion", $potion, case: "gen") }.
error-card_already_mixed = Żadna karta nie może trafić do obu mikstur Czapki myśliciela.
error-altar_limit = Ołtarz przyjmuje od 1 do { $limit ->
        [one] { $limit } sztuki
       *[other] { $limit } sztuk
    } złota.
error-bad_player_count = W grze bierze udział od { $fewest } do { $most } graczy.
error-no_such_seat = Nie ma miejsca { $seat }. Miejsca mają numery od 0 do { $highest }.
error-bad_handicaps = Fory to jeden wpis na miejsce. W każdym można ustawić „hand”, „conference” i „debunk” na „apprentice” lub „master”.
error-unknown_promo = Nie ma karty promocyjnej „{ $word }”. Do wyboru: { $known }.
error-bad_grants = Potrzeba pięciu stypendiów, każde z 3 lub 4 różnymi składnikami i warte 1 lub 2 punkty.
error-not_a_save = To nie jest zapisana gra w Alchemików.
error-newer_save = Tę grę zapisano w formacie { $version }, a to wydanie czyta formaty do { $known }. Zaktualizuj program.
error-damaged_save = Ten zapis gry jest uszkodzony w miejscu: { $part }
error-not_a_draft = Ruchu „{ $move }” nie można podejrzeć. Podgląd obejmuje tylko znaczniki, ofertę, prezentację i publikację.
