### Judging decisions: why one choice beats another, in a review or a hint, and `alchemists review`.

source-publications = Publikacje
source-seals = Pieczęcie
source-grants = Stypendia
source-conferences = Konferencje
source-top_alchemist = Najlepszy alchemik
source-debunks = Podważanie teorii
source-fallen_seals = Pieczęcie na obalonych teoriach
source-sales = Reputacja ze sprzedaży
source-exhibition = Prezentacja
source-artifacts = Artefakty
source-ailments = Skutki wypitych mikstur
source-gold = Złoto
source-reputation = Reputacja
source-ingredients = Składniki
source-favors = Przysługi
source-knowledge = Wiedza
source-later_theories = Teorie do późniejszej publikacji

severity-good = Dobry ruch
severity-inaccuracy = Niedokładność
severity-mistake = Błąd
severity-blunder = Poważny błąd

topic-order = Kolejność gry
topic-planning = Planowanie rundy
topic-ingredients = Wybór składników
topic-experiments = Eksperymenty
topic-selling = Sprzedaż
topic-shopping = Artefakty
topic-debunking = Podważanie teorii
topic-publishing = Publikowanie
topic-exhibiting = Prezentacja
topic-favors = Przysługi

## Where the points differ. $points has its sign.

reason-points = { NAME("source", $source) }: { $points }.
reason-left = { NAME("source", $source) }: { $points } (stan po rundzie: { $count } zamiast { $other }).
reason-rivals =
    { NAME("source", $source) }: { $points } dla { $count ->
        [one] rywala
       *[other] rywali
    }.
reason-later_loss = Skutki w następnej rundzie: −{ $count }.
reason-later_gain = Do odrobienia w następnej rundzie: +{ $count }.
reason-scattered = Nie ma jednej przyczyny: sumują się drobne straty.

## How that comes about.

reason-deeds =
    { $deed ->
        [experiments] Eksperymenty
        [sales] Sprzedane mikstury
        [purchases] Kupione artefakty
        [debunks] Udane podważenia
        [theories] Położone pieczęcie
       *[exhibits] Zaprezentowane mikstury
    } do końca rundy: { $count } zamiast { $other }.
reason-how_often =
    { $share ->
        [100] {""}
       *[other] {" "}(w { $share }% symulacji)
    }
reason-no_gold = Brakuje złota na akcję „{ NAME("space", $space) }”{ reason-how_often }.
reason-no_cards = Brakuje składników na akcję „{ NAME("space", $space) }”{ reason-how_often }.
reason-idle = Znaczniki na polu „{ NAME("space", $space) }” zostają niewykorzystane{ reason-how_often }.
reason-outsold = Rywal sprzedaje pierwszy i sprzedaż przepada{ reason-how_often }.
reason-unpaid = Mikstura nie spełnia gwarancji, więc nie ma zapłaty{ reason-how_often }.
reason-failed_debunk = Podważenie się nie udaje{ reason-how_often }.
reason-missed_exhibit = Prezentacja się nie udaje{ reason-how_often }.
reason-theory_fell = Teoria z pieczęcią tego gracza zostaje obalona{ reason-how_often }.
reason-theory_chance =
    { $chance ->
        [0] Znane wyniki wykluczają tę teorię { NAME("ingredient", $ingredient, case: "gen") }.
        [100] Znane wyniki dowodzą tej teorii { NAME("ingredient", $ingredient, case: "gen") }.
       *[other] Szansa, że ta teoria { NAME("ingredient", $ingredient, case: "gen") } jest prawdziwa, wynosi { $chance }%.
    }
reason-needless_hedge = Teoria jest pewna, więc pieczęć z gwiazdką niczym nie grozi.
reason-potion_chance =
    { $chance ->
        [0] Te dwa składniki nie mogą dać { NAME("potion", $potion, case: "gen") }.
        [100] Te dwa składniki na pewno dadzą { NAME("potion", $potion, case: "acc") }.
       *[other] Szansa, że te dwa składniki dadzą { NAME("potion", $potion, case: "acc") }, wynosi { $chance }%.
    }
reason-mix_results =
    { $count ->
        [one] Wynik tej pary jest już znany, więc niczego ona nie uczy.
        [few] Ta para może jeszcze dać { $count } różne wyniki.
       *[many] Ta para może jeszcze dać { $count } różnych wyników.
    }

## A hint's first line.

reason-only_move = Nie ma innego ruchu.
reason-ahead =
    O mniej więcej { $count ->
        [one] { $count } punkt
        [few] { $count } punkty
       *[many] { $count } punktów
    } lepiej niż { $against ->
        [nothing] nie robić tu nic
       *[other] przy drugim najlepszym wyborze
    }.
reason-close =
    Różnica jest niewielka: { $against ->
        [nothing] rezygnacja
       *[other] inny wybór
    } daje mniej więcej tyle samo.

error-not_one_decision = Podaj ruchy tylko tej jednej decyzji, od pierwszego do ostatniego.

## The report of `alchemists review`.

judged-working = Ocenianie
judged-cost = { NUMBER($cost, minimumFractionDigits: 1) }
judged-title = { $name }. Ocenione decyzje: { $count }. Z wyraźnie lepszym wyborem: { $mistakes }. Stracone punkty: { judged-cost }.
judged-costliest = Najkosztowniejsze decyzje
judged-others = Mniejsze straty
judged-mistake = Runda { $round }, krok { $step }. { NAME("topic", $topic) }. { NAME("severity", $grade) }: −{ judged-cost }
judged-played = Zagrano: { $moves }
judged-better = Lepiej: { $moves }
judged-topics = Stracone punkty według rodzaju błędu
judged-chances = Szansa na zwycięstwo na początku każdej rundy
judged-round = Runda { $round }
judged-gap = Skąd się wzięła końcowa różnica
judged-total = Razem
