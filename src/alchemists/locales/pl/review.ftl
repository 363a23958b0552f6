### Hints at the table, and the review's page.

## A move in words. Its pictures stand before it.

move-keep = Zatrzymanie { NAME("favor", $favor, case: "gen") }
move-discard = Odrzucenie { NAME("ingredient", $ingredient, case: "gen") }
move-order = Pole kolejności { $number }
move-place = { NAME("space", $space) }
move-assistant = { NAME("favor", "assistant") }
move-associate = { NAME("favor", "associate") }: { NAME("space", $space) }
move-done = Bez znaczników
move-take = Wzięcie { NAME("ingredient", $ingredient, case: "gen") }
move-draw = Dobranie z talii
move-transmute = Transmutacja { NAME("ingredient", $ingredient, case: "gen") }
move-bid =
    { $discount ->
        [0] Bez zniżki
       *[other] Zniżka { $discount }
    }
move-offer = Sprzedaż { NAME("potion", $potion, case: "gen") } (gwarancja: { NAME("quality", $guarantee) })
move-mix = { NAME("ingredient", $first) } + { NAME("ingredient", $second) }
move-buy = Kupno { NAME("artifact", $artifact, case: "gen") }
move-debunk_aspect = Pytanie o { NAME("color", $color) } aspekt { NAME("ingredient", $ingredient, case: "gen") }
move-debunk_mix = Pytanie, czy { NAME("ingredient", $first) } i { NAME("ingredient", $second) } dają { NAME("potion", $potion, case: "acc") }
move-revise = Nowa pieczęć na teorii { NAME("ingredient", $ingredient, case: "gen") }
move-revise_alchemical = Poprawienie teorii { NAME("ingredient", $ingredient, case: "gen") }
move-publish = Publikacja teorii { NAME("ingredient", $ingredient, case: "gen") }
move-endorse = Poparcie teorii { NAME("ingredient", $ingredient, case: "gen") }
move-put_seal = { NAME("seal", $kind) }
move-grant = Stypendium { $tile }
move-exhibit = Pokaz { NAME("potion", $potion, case: "gen") }
move-pay = Zapłata w złocie: { $gold }
move-peek = Podejrzenie karty
move-set_aside = Odłożenie karty
move-decline = Rezygnacja
move-pass = Pas

## Hints.

hint-name = Podpowiedź
hint-ask = Poproś o podpowiedź
hint-close = Zamknij podpowiedź
hint-thinking = Magister się zastanawia…
hint-cubes = Połóż znaczniki jak na planszy
hint-choice = Wybór magistra
hint-instead = W porównaniu z ruchem
hint-why = Dlaczego
hint-about = Magister wie tylko to, co ty. Ruch zostanie wykonany dopiero wtedy, gdy go zatwierdzisz. W analizie będzie widać, że padła tu podpowiedź.
hint-option = Zezwól na podpowiedzi
hint-option-about = Każdy może zapytać, co zagrałby najsilniejszy bot. Wszyscy widzą, że podpowiedzi są włączone, a analiza oznacza podpowiedziane ruchy.
hint-option-told = Przy tym stole wolno prosić o podpowiedzi.

## The review.

review-working = Trwa ocena decyzji. Wyniki pojawiają się na bieżąco.
review-summary = Wyraźnie lepszy ruch znalazł się przy { $mistakes } z { $count } decyzji. Stracone punkty: { $cost }.
review-none-yet = Na razie bez błędów.
review-flawless = Ocenione decyzje: { $count }. Przy żadnej nie znalazł się wyraźnie lepszy ruch.
review-nothing = Na miejscu „{ $name }” nie zapadła żadna decyzja, którą dałoby się ocenić.
review-skipped = Części tej gry nie udało się ocenić, więc została pominięta.
review-about = Każda decyzja jest oceniana tylko według tego, co gracz wtedy wiedział. Rozsądne ryzyko, które się nie opłaciło, nie jest błędem.
review-occasion = Runda { $round } · { $occasion }
review-hinted = Z podpowiedzią
review-played = Zagrano
review-better = Lepiej
review-equal = Równie dobrze
review-why = Skąd strata { $cost } punktu
review-find = Znajdź lepszy ruch
review-reveal = Pokaż odpowiedź
review-see = Zobacz na stole
review-every = Wszystkie decyzje
review-topics-about = Każda decyzja jest oceniana osobno, więc te straty nie sumują się do końcowej różnicy.
review-deductions = Dedukcja
error-review_stopped = Analiza zatrzymała się przed końcem. Dotychczasowe wyniki są zachowane.

review-chances = Szanse na wygraną
review-chances-about = Oczami widza, który zna wszystkie sekrety, więc wpływa na nie także los. Kropki to błędy: dotknij, aby obejrzeć.
review-chart = Wykres szans każdego gracza na wygraną. Tabela poniżej podaje je po każdej rundzie.
review-difference = Różnica
review-gap-level = { $name } i { $rival } kończą z tym samym wynikiem.
review-gap-behind =
    { $name } ma o { $count ->
        [one] { $count } punkt
        [few] { $count } punkty
       *[many] { $count } punktów
    } mniej niż { $rival }.
review-gap-ahead =
    { $name } ma o { $count ->
        [one] { $count } punkt
        [few] { $count } punkty
       *[many] { $count } punktów
    } więcej niż { $rival }.

## One decision, on the table.

review-back = Wróć do analizy
review-lead = Wypróbuj ruch
review-details = Ocena
review-sheet = To, co było wtedy wiadomo, i wszystko, co z tego wynika.
review-task-find = Ruch z gry kosztował { $cost } punktu. Znajdź lepszy.
review-task-found = Udało się znaleźć lepszy ruch.
review-task-better = Na stole leży lepszy ruch. Możesz wypróbować inny.
review-task-played = Na stole leży ruch z gry. Możesz wypróbować inny.
review-task-judging = Trwa sprawdzanie twojego ruchu…
review-outcome-same = To ten sam ruch co w grze.
review-outcome-found = Brawo! Nie znalazło się nic wyraźnie lepszego.
review-outcome-equal = Ten ruch nie jest wyraźnie gorszy od ruchu z gry.
review-outcome-nearer = Bliżej, ale ten ruch wciąż kosztuje { $cost } punktu.
review-outcome-worse = Ten ruch kosztuje { $cost } punktu.
review-try-another = Spróbuj inaczej

review-play-on = Graj dalej stąd
review-play-on-about = Od tej decyzji w rundzie { $round } zacznie się nowa gra z botami. To, co było już wiadomo, pozostaje prawdą. Cała reszta jest losowana od nowa: nieznana część rozwiązania, karty i pieczęcie rywali oraz talie.
review-begin = Graj
review-dealing = Rozdawanie…
