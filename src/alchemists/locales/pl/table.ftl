### The game screen: the board, the players, the curtain and the revelation.

table-round = Runda { $round } z { $rounds }
table-round-short = Runda { $round }
table-phase-setup = Przygotowanie
table-phase-order = Kolejność gry
table-phase-declare = Deklaracja akcji
table-phase-actions = Wykonywanie akcji
table-phase-over = Wyniki
table-undo = Cofnij
table-undo-open = Cofnij swój ostatni ruch
table-undo-closed = Nie ma czego cofnąć: ruch jest ostateczny, gdy coś odkryje albo gdy ruszy się inna osoba
table-panes = Części stołu
table-pane-board = Plansza
table-pane-theories = Teorie
table-pane-notebook = Notatnik
table-pane-log = Kronika
table-news = od twojego ostatniego ruchu: { $count }
table-notebook-none = Widzowie nie mają notatnika.
table-notebook-covered = Notatnik jest za zasłonką.
table-pace = Tempo cudzych ruchów
table-pace-slow = Wolne
table-pace-usual = Zwykłe
table-pace-fast = Szybkie
table-pace-instant = Od razu
table-skip = Pomiń
table-continue = Dalej
table-retry = Spróbuj ponownie
table-your-result = Oto twój wynik

table-count-ingredients = { $count ->
        [one] { $count } składnik
        [few] { $count } składniki
       *[many] { $count } składników
    }
table-count-favors = { $count ->
        [one] { $count } przysługa
        [few] { $count } przysługi
       *[many] { $count } przysług
    }
table-count-seals = { $count ->
        [one] { $count } pieczęć
        [few] { $count } pieczęcie
       *[many] { $count } pieczęci
    }
table-count-cubes = { $count ->
        [one] { $count } wolny znacznik
        [few] { $count } wolne znaczniki
       *[many] { $count } wolnych znaczników
    }
table-count-smileys = { $count ->
        [one] { $count } uśmiech
        [few] { $count } uśmiechy
       *[many] { $count } uśmiechów
    }
table-count-set-aside = Składniki odłożone na bok: { $count }.
table-points-vary = punkty zwycięstwa zależne od przebiegu gry

table-hand = Twoja ręka
table-your-favors = Twoje przysługi
table-your-seals = Twoje pieczęcie
table-no-ingredients = Nie masz składników
table-set-aside = Odłożone:

table-board = Plansza
table-order = Kolejność
table-order-space = Pole kolejności { $number }
table-paralysis-space = Pole sparaliżowanego alchemika
table-spaces = Pola akcji w kolejności rozpatrywania
table-queue = Znaczniki w kolejności działania
table-cube-costs = znaczniki za kolejne akcje: { $costs }
table-from-round = od rundy { $round }
table-discount = zniżka { $discount }
table-gist-forage = Weź składnik z rzędu lub z talii
table-gist-sell = Uwarz miksturę na zamówienie, za złoto
table-gist-buy = Wydaj złoto na moce i punkty
table-gist-exhibit = Pokaż mikstury, które umiesz uwarzyć
table-gist-transmute = Zamień składnik w złoto
table-gist-custodian = Wypij przed sprzedażą
table-gist-debunk = Obal teorię i zyskaj reputację
table-gist-publish = Postaw pieczęć na to, co wiesz
table-gist-student = Eksperymentuj bez ryzyka
table-gist-student-ill = Uczeń choruje: test kosztuje { $student_fee } szt. złota
table-gist-drink = Eksperymentuj za darmo, na własne ryzyko
table-row-empty = W tej rundzie rząd jest już pusty
table-deck = Talia składników
table-piles = Karty w talii: { $deck }. Odrzucone: { $discards }.
table-wants = { NAME("adventurer", $adventurer) } szuka mikstur: { $potions }.
table-next-wants = W następnej rundzie { NAME("adventurer", $adventurer) } będzie szukać mikstur: { $potions }.
table-next = za rundę
table-blocked = Zablokowane przez wcześniejsze oferty: { $potions }.
table-artifacts = Artefakty
table-all-artifacts = Przeczytaj wszystkie artefakty, także z późniejszych rund
table-on-sale = Teraz w sprzedaży
table-on-sale-from = W sprzedaży od rundy { $round }
table-sold-out = Wyprzedane

table-theories = Teorie
table-no-theory = Ten składnik nie ma jeszcze teorii.
table-seal-of = { $name }: { $seal }.
table-in-conflict = W konflikcie z teorią { $others }.
table-fell-earlier = Ta teoria upadła w rundzie { $round } przez { NAME("color", $color) } aspekt.
table-grants = Stypendia
table-grant = Stypendium { $tile }
table-stand-in = kafelek zastępczy
table-conference = Konferencja, runda { $round }
table-seals-or-more = { $count } lub więcej pieczęci
table-reputation = Reputacja

table-players = Gracze
table-you = (ty)
table-to-act = ma ruch
table-start-token = żeton gracza startowego
table-has-start-token = Ma żeton gracza startowego, więc wybiera pole kolejności przed innymi.
table-cubes-free = Wolne znaczniki: { $count }.
table-in-hospital = Jeden znacznik spędza tę rundę w szpitalu.
table-poisoned = Zatrucie: w następnej rundzie zabraknie jednego znacznika.
table-paralyzed-next = Paraliż: w następnej rundzie gra na końcu.
table-handicap = Ręka startowa: { NAME("variant", $hand) }. Konferencje: { NAME("variant", $conference) }. Podważanie teorii: { NAME("variant", $debunk) }.
table-results = Uwarzone mikstury
table-sale-result = Oferta z rundy { $round }; wynik: { NAME("quality", $quality) }
table-taken = Wzięte z rzędu i wciąż na ręce
table-used = Użyto w tej rundzie

table-curtain = Zasłonka jest zaciągnięta
table-curtain-for = Przekaż urządzenie: teraz gra { $name }
table-curtain-hint = Karty, notatniki i prywatne wpisy są ukryte, dopóki nie zajrzy do nich właściciel.
table-curtain-others = Chce zajrzeć ktoś inny
table-lift = To ja, { $name }
table-next-up = Teraz gra { $name }
table-cover = Zaciągnij zasłonkę
table-cover-hint = Obejrzyj karty i uzupełnij notatnik, a potem zasłoń je i przekaż urządzenie.

table-verdict-falls = Teoria obalona!
table-verdict-conflict = Konflikt!
table-verdict-failure = To niczego nie dowodzi
table-over = Koniec gry
table-revelation = Prawda wychodzi na jaw
table-winners = { $count ->
        [one] Wygrywa { $names }!
       *[other] { $names } dzielą zwycięstwo!
    }
table-unpublished = bez teorii
table-claimed = teoria:
table-theory-right = poprawna
table-theory-wrong = błędna:
table-scores = Wyniki końcowe
table-score-reputation = Reputacja
table-score-artifacts = Artefakty
table-score-grants = Stypendia
table-score-gold = Złoto
table-score-seals = Pieczęcie
table-score-total = Razem
table-gold-left = reszta złota: { $count }
table-log = Kronika
