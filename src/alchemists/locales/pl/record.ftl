### Wyniki gracza oraz rozdanie i zagadka dnia.

shell-page-record = Moje wyniki
record-title = Twoje wyniki
record-empty = Dokończ grę, a zaczną się tu zbierać twoje wyniki.
record-kept = Wyniki są w tej przeglądarce i przenoszą się w pliku z twoimi rzeczami. Nie liczą się gry, w których kilka osób dzieliło to urządzenie.
record-tally = Wygrane: { $won } z { $played }, najlepszy wynik: { $best }
record-only-apart =
    { $played ->
        [one] 1 gra treningowa
        [few] { $played } gry treningowe
       *[many] { $played } gier treningowych
    }
record-next = Twój następny przeciwnik
record-play =
    { $rivals ->
        [one] Graj: { $bot }
       *[other] Graj: { $rivals } × { $bot }
    }
record-why-first = W sam raz na początek.
record-why-stronger = Wygrywasz. Czas na silniejszego rywala.
record-why-crowd = Najsilniejszy bot pokonany. Spróbuj przy pełniejszym stole.
record-why-top = Najsilniejszy możliwy stół pokonany. Uda się jeszcze raz?
record-why-confirm = Ostatnia gra wygrana. Pokaż, że to nie przypadek.
record-why-revenge = Ostatnia gra się wymknęła. Czas na rewanż.
record-why-easier = Trzy porażki z rzędu. Wróć do formy z łatwiejszym rywalem.
record-opponents = Według przeciwników
    .text = Stół z różnymi botami liczy się według najsilniejszego.
record-opponent = Przeciwnik
record-people = Ludzie
record-players =
    { $players ->
        [one] 1 gracz
       *[other] { $players } graczy
    }
record-won = Wygrane
record-won-of = { $won } z { $played }
record-best = Rekord
record-best-scores = Najlepsze wyniki
record-scores = Twoje punkty
    .text = Ostatnie gry, najnowsza po prawej. Wygrane są wypełnione.
record-losses = Punkty stracone przez błędy
    .text = W przeanalizowanych grach. Im mniej, tym lepiej.
    .none = Ten wykres powstaje tylko z analiz. Po grze otwórz jej analizę i poczekaj, aż się skończy. Wtedy zobaczysz tu, ile punktów tracisz i na czym.
    .missing =
        { $games ->
            [one] Brakuje 1 gry, która nie ma dokończonej analizy.
           *[other] Brakuje { $games } gier, które nie mają dokończonej analizy.
        }
    .apart = Gry liczone osobno są pomijane.
    .review = Analiza: { $result }
record-trend = Średnia z { $games } ostatnich: { $now }. Z { $games } wcześniejszych: { $before }.
record-costliest = Co kosztuje cię najwięcej
record-per-game = Punkty tracone na grę, według ostatnich analiz.
record-train = Poćwicz: { $challenge }
record-apart = Liczone osobno
record-apart-hints = Z podpowiedziami
record-apart-retry = Dograne od wybranej pozycji
record-apart-standin = Dokończone przez bota
record-apart-replayed = Rozdanie dnia, kolejna próba
record-challenges = Rozwiązane wyzwania
record-latest = Ostatnie gry
record-result =
    { $won ->
        [true] Wygrana
       *[false] Przegrana
    } { $score } : { $against }
record-review = Analiza
things-count-results =
    { $count ->
        [one] wynik 1 gry
       *[other] wyniki { $count } gier
    }
things-count-days =
    { $count ->
        [one] 1 rozwiązana zagadka dnia
        [few] { $count } rozwiązane zagadki dnia
       *[many] { $count } rozwiązanych zagadek dnia
    }
things-count-challenges =
    { $count ->
        [one] 1 rozwiązane wyzwanie
        [few] { $count } rozwiązane wyzwania
       *[many] { $count } rozwiązanych wyzwań
    }

daily-title = Rozdanie i zagadka dnia
    .text = Codziennie jedna gra i jedna zagadka, te same dla wszystkich.
    .start = Zobacz dzisiejsze
daily-left-both = Te same dla wszystkich. Zacznij serię!
daily-left-streak = Zagraj dziś, żeby jej nie przerwać.
daily-left-deal = Rozdanie jeszcze czeka.
daily-left-puzzle = Zagadka jeszcze czeka.
daily-left-none = Wszystko zrobione. Jutro następne!
daily-streak =
    { $days ->
        [one] Seria: 1 dzień
       *[other] Seria: { $days } dni
    }
daily-no-streak = Zacznij serię
daily-longest = Najdłuższa: { $days }
daily-rule = Rozwiąż zagadkę albo dokończ rozdanie, by utrzymać serię. Nowe pojawiają się o północy twojego czasu.
daily-week = Ostatnie siedem dni
daily-day-done = zaliczony
daily-day-open = niezaliczony
daily-new-day = Zaczął się nowy dzień. To, co tu zaczęte, nadal się liczy.
    .open = Otwórz dzisiejsze
daily-deal = Rozdanie
    .text = Cała gra z Adeptem, z tymi samymi kartami i tym samym rozwiązaniem dla wszystkich. Liczy się pierwsza próba.
    .start = Zagraj rozdanie
    .resume = Wróć do rozdania
    .again = Zagraj ponownie, dla wprawy
daily-puzzle = Zagadka
daily-share = Udostępnij wynik
    .text = Niczego nie zdradza.
    .label = Twój wynik
    .send = Udostępnij…
daily-share-title = Alchemicy, { $date }
daily-share-deal = Rozdanie: { $result }
daily-share-puzzle = Zagadka ({ $level }): { $marks }
daily-listed = Rozdanie dnia, { $date }
daily-at-table = Wynik dnia
error-bad_date = „{ $text }” nie jest datą. Zapisz ją tak: 2026-03-01.
