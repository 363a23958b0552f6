### The guided game. *A word* is a new term. A tip must fit in about four short lines.

coach-name = Przewodnik
coach-switch = Przewodnik: rady i ostrzeżenia
coach-next = Dalej (jeszcze { $left })
coach-got-it = Jasne
coach-show = Pokaż
coach-close = Zamknij tę radę
coach-closed = Rada zamknięta. Jeśli nie chcesz następnych, wyłącz przewodnika w menu.
coach-warning = Na pewno?
coach-anyway = Tak, mimo to
coach-reconsider = Jeszcze pomyślę

coach-tip-welcome = Witaj! Mieszając mikstury, poznasz ukryty *alchemon* każdego składnika, a odkrycia opublikujesz. Najpierw zatrzymaj jedną z tych kart: obie są dobre.
coach-tip-lesson = Pierwszy raz przy kociołku? Krótka lekcja pokaże, jak powstają mikstury. Ta gra na ciebie poczeka.
    .link = Otwórz lekcję
coach-tip-goal = Publikacje kosztują złoto <gold> i dają *reputację* <reputation>. Po { $rounds ->
        [one] { $rounds } rundzie
       *[other] { $rounds } rundach
    } staje się ona punktami <points>. Kto ma ich najwięcej, wygrywa.
coach-tip-hand = Te karty widzisz tylko ty. Na miksturę trzeba dwóch różnych składników; pieczęcie są na później. Dotknij czegokolwiek, a dowiesz się, co to.
coach-tip-favor = Te karty to *przysługi*: jednorazowa pomoc. Ich opisy wkrótce staną się jasne.
coach-tip-herbalist = Zielarka działa od razu. Przynosi ci { $herbalist_draws ->
        [one] { $herbalist_draws } składnik
        [few] { $herbalist_draws } składniki
       *[many] { $herbalist_draws } składników
    }, a ty oddajesz { $herbalist_discards ->
        [one] dowolny { $herbalist_discards }
        [few] dowolne { $herbalist_discards }
       *[many] dowolnych { $herbalist_discards }
    }. Najłatwiej poświęcić powtórki.
coach-tip-order = Co rundę wybierasz miejsce w *kolejności gry*. Niskie numery działają pierwsze, wysokie dają karty. Na początku liczą się składniki.
coach-tip-cubes = Wskaż akcje, by położyć na nich *znaczniki*. Niektóre kosztują dwa. Dobry początek: szukanie składników, test na uczniu i wypicie.
coach-tip-forage = *Szukanie składników* daje jedną kartę. Każda mikstura zużywa dwie, więc będziesz tu często wracać.
coach-tip-transmute = *Transmutacja* zamienia zbędny składnik na { $transmute_gold } szt. złota.
coach-tip-buy = *Kupno artefaktu*, czyli karty z trwałą mocą lub punktami. Artefakty kosztują więcej złota, niż masz na starcie.
coach-tip-student = *Testowanie na uczniu*: mieszasz dwa składniki i bez ryzyka poznajesz miksturę. Tak zdobywa się wiedzę.
coach-tip-drink = *Wypicie mikstury*: to samo, ale na sobie. Mikstura z minusem <red-> trochę ci zaszkodzi. Zwykle i tak warto.
coach-tip-resolving = Znaczniki leżą, więc akcje następują teraz w kolejności z planszy. Jeśli zmienisz zdanie, możesz z akcji *zrezygnować*.
coach-tip-row = Weź odkryty składnik albo dobierz w ciemno. Warto brać te już badane: wskazówki o nich się sumują.
coach-tip-transmuting = Wybierz najmniej potrzebny składnik. Zamieni się w { $transmute_gold } szt. złota i nikt nie zobaczy, co to było.
coach-tip-artifacts = Dotknij artefaktu, aby go poznać. Kupując, zostaw sobie trochę złota na publikacje.
coach-tip-mixing = Wybierz dwa składniki. Miksturę zobaczą wszyscy, ale tylko ty wiesz, z czego powstaje.
coach-tip-clue = Wskazówka! Powstaje { NAME("potion", $potion) } <{ $potion }>, więc oba składniki mają { NAME("aspect", $potion) }. Zapisze to twój *notatnik*.
coach-tip-neutral = Wskazówka! Mikstura jest *neutralna*, więc te składniki mają w każdym kolorze przeciwne znaki. Zapisze to twój *notatnik*.
coach-tip-notebook = *Notatnik* pokazuje, czym może jeszcze być każdy składnik. Zmieszaj nową parę: wskazówki o jednym składniku się sumują.
coach-tip-student_ill = Uczeń dostał miksturę z minusem. Do końca tej rundy żąda { $student_fee } szt. złota za każdy test.
coach-tip-poisoned = Po truciźnie jeden z twoich znaczników spędza tę rundę w *szpitalu*. Potem wróci.
coach-tip-paralyzed = Po paraliżu nie wybierasz w tej rundzie miejsca: grasz na końcu.
coach-tip-new_round = Masz więcej znaczników i nowe akcje: *sprzedaż* mikstury za złoto (dwa znaczniki), *publikację* teorii dla reputacji i *podważenie* fałszywej.
coach-tip-unused = Nie musisz kłaść wszystkich znaczników. { $cubes_per_favor ->
        [one] Każdy niewykorzystany znacznik daje
        [few] Każde { $cubes_per_favor } niewykorzystane znaczniki dają
       *[many] Każde { $cubes_per_favor } niewykorzystanych znaczników daje
    } przysługę.
coach-tip-sell = *Sprzedaż*: *poszukiwacz przygód* płaci do { $best_price } szt. złota za jedną z trzech mikstur. Kosztuje dwa znaczniki, więc idź tam, gdy znasz przepis.
coach-tip-publish = *Publikacja teorii*: ogłaszasz, jaki alchemon ma składnik. Płacisz { $bank_fee } szt. złota i zyskujesz { $publication_gain } pkt reputacji, nawet jeśli się mylisz.
coach-tip-debunk = *Podważenie teorii*: wykaż, że jest fałszywa, a zyskasz { $debunk_gain } pkt reputacji, autor zaś może stracić { $fallen_seal_loss }. Porażka kosztuje cię { $failed_debunk_loss }.
coach-tip-bid = Rywal też sprzedaje, więc każdy w tajemnicy wybiera *zniżkę*. Obniża ona cenę, ale daje uśmiechy. Kto ma ich więcej, sprzedaje pierwszy.
coach-tip-guarantee = Aby *sprzedać*, wybierz miksturę, dwie karty i *gwarancję*: jak blisko trafisz. Śmielsza daje więcej złota, ale niedotrzymana nic.
coach-tip-sale = Mikstura neutralna lub zły znak kosztuje też { $poor_sale_loss } pkt reputacji. Za to każda sprzedaż to wskazówka do notatnika.
coach-tip-aspect_debunk = Wybierz teorię i kolor. Wszyscy poznają prawdziwy znak składnika w tym kolorze. Jeśli teoria podaje inny, upada.
coach-tip-mix_debunk = Wskaż dwa składniki i miksturę. Jeśli ją dają, upada teoria, która przypisuje któremuś z nich przeciwny znak w tym kolorze.
coach-tip-publishing = Aby *opublikować*, wskaż składnik, jego alchemon i tajną *pieczęć*. Gwiazdka punktuje, gdy masz rację; *asekuracja* wybacza błąd w jednym kolorze.
coach-tip-choosing_theory = Wybierz składnik, któremu w notatniku zostało najmniej alchemonów. Te wykluczone zobaczysz tu skreślone.
coach-tip-stars = Masz pewność? Użyj *pieczęci z gwiazdką*. Na koniec gry złota gwiazdka daje { $gold_star } pkt, a srebrna { $silver_star }. Na fałszywej teorii każda odbiera { $wrong_seal_loss }.
coach-tip-hedges = Nie znasz znaku tylko w jednym kolorze? Użyj *asekuracji* tego koloru. Nie daje punktów, ale błąd w tym znaku nic cię nie kosztuje.
coach-tip-endorsing = Możesz też *poprzeć* teorię rywala: dokładasz pieczęć i płacisz bankowi oraz każdemu, kto już ma tam swoją.
coach-tip-grants = Pieczęcie na { $first_grant_seals ->
        [one] { $first_grant_seals } składniku
       *[other] { $first_grant_seals } składnikach
    } z jednego kafelka dają *stypendium*: { $grant_gold } szt. złota od razu i punkty na koniec. Kolejne wymagają { $later_grant_seals }.
coach-tip-conference =
    Tę rundę kończy *konferencja*, więc zaplanuj *publikację*. Miej wtedy na planszy { $seals_needed ->
        [one] choć jedną pieczęć
       *[other] { $seals_needed } pieczęcie
    }, a zyskasz reputację. Inaczej trochę jej stracisz.
coach-tip-top_alchemist = Po każdej rundzie ten, kto ma na planszy najwięcej pieczęci, zostaje *najlepszym alchemikiem* i zyskuje { $top_alchemist_award } pkt reputacji.
coach-tip-conflict = Dwie teorie są w *konflikcie*: nie mogą być obie prawdziwe. Póki jedna nie upadnie, ich pieczęcie liczą się tylko w końcowym wyniku.
coach-tip-new_artifacts = Po konferencji są nowe artefakty. To dobry sposób, by zamienić złoto na punkty.
coach-tip-zones = Reputacja ma *strefy*. Od { $high } klienci wolą ciebie, a od { $highest } płacą też więcej. Ale tak wysoko każda strata jest większa.
coach-tip-low_zone = Poniżej { $low } jest czerwona strefa: sprzedajesz taniej, ale każda strata reputacji jest mniejsza.
coach-tip-last_conference = Tę rundę kończy druga konferencja, która wymaga już { $seals_needed } pieczęci. To też ostatnia runda z uczniem i piciem mikstur.
coach-tip-exhibition = Ostatnia runda! Zamiast testów jest *prezentacja*: publicznie mieszasz znane ci mikstury i zyskujesz reputację. Na każdą trzeba dwóch kart.
coach-tip-scoring = Potem wszystko się wyda. Punktują reputacja, pieczęcie, artefakty, stypendia i każde { $gold_per_point } szt. złota. Publikuj wszystko, co wiesz na pewno!
coach-tip-exhibiting = Zapowiedz miksturę i ją zmieszaj. Kto pokaże ją pierwszy, zyskuje { $first_exhibit_gain }, a za oba znaki koloru jest { $both_signs_gain }. Pomyłka kosztuje { $missed_exhibit_loss }.
coach-tip-end = To cała gra i już ją znasz! Analiza partii pokaże, co i kiedy dało się wydedukować.
    .link = Pełne zasady

blunder-no_actions = Nie kładziesz żadnego znacznika, więc nic w tej rundzie nie zrobisz.
blunder-lacks_card = *{ NAME("space", $space) }*: nie będziesz już mieć żadnego składnika, więc znaczniki się zmarnują.
blunder-lacks_cards = *{ NAME("space", $space) }*: każda mikstura zużywa dwa różne składniki, a tobie ich zabraknie. Poszukaj składników albo mieszaj mniej.
blunder-lacks_gold = *{ NAME("space", $space) }*: zabraknie ci złota. Zdobędziesz je transmutacją lub sprzedażą.
blunder-lacks_artifact = *{ NAME("space", $space) }*: w sprzedaży nie będzie już żadnego artefaktu.
blunder-lacks_theory = *{ NAME("space", $space) }*: na planszy nie ma żadnej teorii, a nowe pojawiają się dopiero po podważaniu.
blunder-lacks_seal = *{ NAME("space", $space) }*: nie będziesz już mieć pieczęci.
blunder-conference = Tę rundę kończy konferencja, a ty nie masz żadnej liczącej się pieczęci. To kosztuje reputację. Pomoże już jedna publikacja.
blunder-hopeless_debunk = Bez względu na odpowiedź to pytanie nie obali żadnej teorii ani nie wykaże nowego konfliktu. Stracisz reputację.
blunder-failing_debunk = Twój notatnik zna już odpowiedź: nie obali ona tej teorii. Stracisz reputację.
blunder-known_mix = Twój notatnik już wie, że te składniki dają { NAME("potion", $potion, case: "acc") }. Niczego się nie dowiesz.
blunder-star_on_guess = To zgadywanie: { NAME("ingredient", $ingredient) } wciąż może mieć każdy z { $left } alchemonów. Gwiazdka na fałszywej teorii odbiera { $loss } pkt.
blunder-hedge_on_guess = To zgadywanie: { NAME("ingredient", $ingredient) } wciąż może mieć każdy z { $left } alchemonów. Asekuracja wybacza błąd tylko w swoim kolorze. Przy błędzie w innym odbiera { $loss } pkt, tak jak gwiazdka.
blunder-safer_hedge = Niepewny jest tylko jeden kolor. Bezpieczna będzie tu { NAME("seal", $seal) }.
blunder-false_theory = Twój notatnik wyklucza tę teorię { NAME("ingredient", $ingredient, case: "gen") }. Jeśli zostanie ona na planszy, ta pieczęć odbierze ci { $loss } pkt.
blunder-needless_hedge = Twój notatnik potwierdza tę teorię { NAME("ingredient", $ingredient, case: "gen") }. Gwiazdka dałaby punkty, a asekuracja nie da żadnych.
