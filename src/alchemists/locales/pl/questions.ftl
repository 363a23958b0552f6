### What the table asks. table-ask-KIND is the question, and table-wait-KIND what the others read meanwhile.

table-lead-yours = Twój ruch
table-lead-named = { $name }, twój ruch
table-lead-extra = { NAME("artifact", $artifact) }: dodatkowa akcja
table-lead-artifact = Twój ruch: { NAME("artifact", $artifact) }
table-lead-immediate = Natychmiastowa publikacja
table-lead-bid = Twoja tajna zniżka: { $discount }
table-lead-watching = Oglądasz grę
table-refuse-decline = Zrezygnuj
    .hint = Zrezygnuj z tej akcji. Jej znaczniki liczą się jako niewykorzystane.
table-refuse-pass = Pas
    .hint = Nie korzystaj z tej możliwości.
table-clear = Wyczyść
table-fold = Zwiń, aby zobaczyć stół
table-unfold = Wróć do pytania
table-to-question = Przejdź do pytania
table-impossible = Nie możesz wykonać tej akcji. { $why }
table-lacking-one = Nie masz żadnego składnika.
table-lacking-two = Potrzebujesz na ręce dwóch różnych składników.
table-free = Za darmo
table-nothing = nic

table-ask-keep = Zatrzymaj jedną przysługę
table-hint-keep = Przysługa pomaga jeden raz. Drugą kartę odrzucasz zakrytą.
table-do-keep = Zatrzymaj

table-ask-discard = Odrzuć kartę dla Zielarki
table-hint-discard = { $count ->
        [one] Wskaż ostatnią kartę do odrzucenia.
        [few] Zielarka przynosi nowe składniki, ale dowolne { $count } zabiera. Wskaż jeden na ręce.
       *[many] Zielarka przynosi nowe składniki, ale dowolnych { $count } zabiera. Wskaż jeden na ręce.
    }
table-do-discard = Odrzuć

table-ask-order = Wybierz miejsce w kolejności gry
table-hint-order = Wskaż pole kolejności. Niskie numery działają pierwsze, wysokie dają karty.
table-order-gives = Pole { $number }: { $ingredients ->
        [0] { $favors ->
                [0] bez kart
               *[other] { table-order-favors }
            }
       *[other] { $favors ->
                [0] { table-order-ingredients }
               *[other] { table-order-ingredients } i { table-order-favors }
            }
    }
table-order-ingredients = { $ingredients ->
        [one] składnik
        [few] { $ingredients } składniki
       *[many] { $ingredients } składników
    }
table-order-favors = { $favors ->
        [one] przysługa
        [few] { $favors } przysługi
       *[many] { $favors } przysług
    }
table-do-order = Zajmij to pole

table-ask-declare = Rozłóż znaczniki akcji
table-hint-declare = Wskaż akcje na tę rundę. Odbędą się po kolei, według numerów.
table-cubes-left = { $count ->
        [0] Wszystkie znaczniki są rozłożone.
       *[other] { $favors ->
                [0] Do rozłożenia: { $count }.
                [one] Wolne: { $count }. Nieużyte dadzą przysługę.
                [few] Wolne: { $count }. Nieużyte dadzą { $favors } przysługi.
               *[many] Wolne: { $count }. Nieużyte dadzą { $favors } przysług.
            }
    }
table-take-back = Zabierz znacznik: { NAME("space", $space) }
table-send-associate = Pierwszeństwo dzięki Wspólnikowi: { NAME("space", $space) }
table-along-associate = pierwszeństwo
table-along-assistant = dodatkowy znacznik
table-do-declare = Gotowe
table-do-declare-none = Nie kładź znaczników

table-ask-forage = Weź składnik
table-hint-forage = Wskaż składnik w rzędzie albo talię.
table-drawn-unseen = Wierzchnia karta talii; inni jej nie zobaczą
table-do-take = Weź
table-do-draw = Dobierz

table-ask-transmute = Zamień składnik w złoto
table-hint-transmute = Wskaż na ręce kartę, którą oddasz.
table-any-ingredient = Dowolny składnik
table-along-sage = więcej złota
table-do-transmute = Transmutuj

table-ask-buy = Kup artefakt
table-hint-buy = Wskaż artefakt na planszy, aby go przeczytać. Masz { $gold ->
        [one] { $gold } sztukę
        [few] { $gold } sztuki
       *[many] { $gold } sztuk
    } złota.
table-along-shopkeeper = niższa cena
table-do-buy = Kup

table-ask-student = Przetestuj miksturę na uczniu
table-ask-drink = Uwarz i wypij miksturę
table-ask-custodian = Wypij miksturę wcześniej
table-ask-thinking_cap = { $count ->
        [one] Przemyśl jeszcze jedną parę
       *[other] Przemyśl parę składników
    }
table-hint-mix = Wskaż na ręce dwa różne składniki.
table-risk-student_fell_ill = kolejne testy w rundzie są płatne
table-risk-paralyzed = w następnej rundzie grasz na końcu
table-risk-poisoned = znacznik opuszcza następną rundę
table-do-mix = Zmieszaj

table-ask-bid = Zaproponuj w tajemnicy zniżkę
table-hint-bid = Kto ma więcej uśmiechów, sprzedaje wcześniej, zanim inni zablokują mikstury. Zniżka obniża twoją cenę.
table-discount-word = zniżka
table-bid-wanted = Klient szuka:
table-do-bid = Licytuj

table-ask-offer = { NAME("adventurer", $adventurer) } czeka na ofertę
table-ask-sell_mix = Uwarz dla klienta { NAME("potion", $potion, case: "acc") }
table-guaranteed = Twoja gwarancja: { NAME("quality", $quality) }.
table-pick-potion = 1. Mikstura
table-pick-pair-short = 2. Dwie karty z ręki
table-pick-guarantee = 3. Gwarantowana jakość
table-takings = Co dostaniesz przy każdym wyniku
table-in-any-case = Bez względu na wynik:
table-along-barmaid = wynik lepszy o stopień
table-along-merchant = dowolna mikstura albo złoto za pierwszą ofertę
table-do-sell = Uwarz i sprzedaj

table-ask-publish = Opublikuj teorię
table-pick-ingredient = 1. Składnik
table-pick-subject = 1. Nowy składnik albo teoria do poparcia
table-pick-alchemical = 2. Jego alchemon
table-endorsing = Popierasz teorię { NAME("ingredient", $ingredient, case: "gen") } i płacisz tym, którzy mają już na niej pieczęć.
table-pick-seal = 3. Twoja zakryta pieczęć
table-hint-seal = Gwiazdka punktuje, jeśli masz rację. Asekuracja nie punktuje, ale wybacza błąd w swoim kolorze.
table-price = Łącznie:
table-price-with-grant = Zdobędziesz też stypendium. Wcześniej:
table-do-publish = Opublikuj
table-do-endorse = Poprzyj
table-ask-seal = Połóż pieczęć na teorii { NAME("ingredient", $ingredient, case: "gen") }
table-pick-seal-alone = Twoja zakryta pieczęć
table-do-seal = Połóż pieczęć
table-ask-grant = Wybierz pierwsze stypendium
table-do-grant = Weź to stypendium

table-ask-debunk = Podważ teorię
table-pick-theory = 1. Teoria
table-pick-color = 2. Aspekt, który uważasz za błędny
table-pick-demonstration = 1. Dwa dowolne składniki
table-pick-claim = 2. Czy dają tę miksturę?
table-proofs-later = Gdy wybierzesz, zobaczysz tu, czego dowiodłaby każda z odpowiedzi. Odpowiedź usłyszą wszyscy.
table-answer-yes = Tak
table-answer-no = Nie
table-would-falls = { $count ->
        [one] Upada teoria { $theories }.
       *[other] Upadają teorie { $theories }.
    }
table-would-conflict = Obie teorie wchodzą w konflikt.
table-would-failure = Nie podważa to żadnej teorii.
table-hopeless = Żadna z odpowiedzi nie byłaby sukcesem.
table-do-debunk = Zapytaj publicznie

table-along-publisher = zamiast tego popraw swoją teorię
table-ask-revise = Popraw swoją teorię
table-pick-own-theory = 1. Teoria z twoją pieczęcią
table-pick-revised-alchemical = 2. Zostaw jej alchemon albo wybierz inny
table-present-seal = Teraz leży tu twoja { NAME("seal", $seal) }. Możesz położyć ją ponownie: nikt się nie dowie.
table-nothing-to-revise = Na żadnej teorii nie ma twojej pieczęci, więc nie masz czego poprawiać.
table-do-revise = Popraw
table-ask-reseal = Połóż na nowo pieczęć na teorii { NAME("ingredient", $ingredient, case: "gen") }

table-ask-exhibit = Zaprezentuj miksturę
table-ask-exhibit_mix = Uwarz przed publicznością { NAME("potion", $potion, case: "acc") }
table-pick-exhibit = Mikstura, którą zapowiadasz
table-pick-pair = Dwa składniki z ręki
table-outcomes-later = Wskaż miksturę, aby poznać stawkę.
table-if-success = Sukces:
table-if-miss = Pomyłka:
table-do-exhibit = Uwarz i pokaż

table-ask-periscope = { $name } kończy warzyć. Podglądasz?
table-do-periscope = Podejrzyj
table-ask-altar = Zamień złoto na reputację
table-do-altar = Zapłać
table-ask-set_aside = Odłożyć także { NAME("ingredient", $ingredient, case: "acc") }?
table-do-set_aside = Odłóż
table-do-use = Użyj

table-wait-keep = { $count ->
        [one] { $name } wybiera przysługę
       *[other] { $name } wybierają przysługi
    }
table-wait-bid = { $count ->
        [one] { $name } licytuje
       *[other] { $name } licytują
    }
table-wait-discard = { $name } odrzuca składniki
table-wait-order = { $name } wybiera pole kolejności
table-wait-declare = { $name } rozkłada znaczniki
table-wait-forage = { $name } szuka składników
table-wait-transmute = { $name } transmutuje składnik
table-wait-custodian = { $name } zaraz wypije miksturę
table-wait-offer = { $name } składa ofertę
table-wait-sell_mix = { $name } warzy dla klienta
table-wait-buy = { $name } wybiera artefakt
table-wait-debunk = { $name } podważa teorię
table-wait-reseal = { $name } poprawia teorię
table-wait-publish = { $name } publikuje teorię
table-wait-seal = { $name } wybiera pieczęć
table-wait-grant = { $name } wybiera stypendium
table-wait-student = { $name } testuje na uczniu
table-wait-drink = { $name } zaraz wypije miksturę
table-wait-exhibit = { $name } zaczyna prezentację
table-wait-exhibit_mix = { $name } warzy przed publicznością
table-wait-artifact = { $name } może użyć { NAME("artifact", $artifact, case: "gen") }
