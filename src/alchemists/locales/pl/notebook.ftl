### The notebook, on its own page and beside the table.

error-help_level_too_low = Wyjaśnienia są dostępne na poziomach pomocy Automat i Doradca.
error-notes_full = Notatki przy tym stole mogą mieć najwyżej { $most } znaków. Usuń niektóre, aby zrobić miejsce.
error-nothing_to_explain = Notatki tego nie przesądzają, więc na razie nie ma czego wyjaśniać.

notebook-title = Notatnik
notebook-tab-sheet = Arkusz
notebook-tab-notes = Notatki
notebook-tab-board = Stół
notebook-tab-golem = Golem
notebook-tab-trust = Zaufanie
notebook-tab-advice = Porady
notebook-history-undo = Cofnij
notebook-history-redo = Ponów
notebook-waiting = Serwer nie odpowiada. Twoje wpisy są zachowane, a dedukcje czekają na jego powrót.
    .pocket = Twoje wpisy są zachowane. Wnioski pojawią się, gdy gra się wczyta.

## Levels of help

notebook-level = Pomoc
notebook-level-shown = Pomoc: { $level }
notebook-level-pencil = Ołówek
    .about = Jak w pudełku: wszystko zaznaczasz samodzielnie.
notebook-level-check = Kontrola
    .about = Wskazuje oznaczenia, które nie wynikają z faktów, oraz sprzeczne notatki.
notebook-level-auto = Automat
    .about = Wypełnia tabelę dedukcji i wyjaśnia każde pole.
notebook-level-advisor = Doradca
    .about = Podaje też szanse i radzi, co zmieszać, sprzedać, opublikować, podważyć i zaprezentować.
notebook-level-agreement = Dedukcja to sedno gry, więc uzgodnij poziom pomocy z innymi graczami.

## The sheet

notebook-triangle = Trójkąt wyników
notebook-grid = Tabela dedukcji
notebook-first-hint = Wskaż dwa składniki, a potem ich miksturę.
notebook-pair = { NAME("ingredient", $first) } i { NAME("ingredient", $second) }
notebook-unmixed = { notebook-pair }: jeszcze bez wyniku
notebook-deduced = { $fact } (z dedukcji)
notebook-cell-out =
    { $assumed ->
        [true] Wykluczone przez założenie
       *[false] Wykluczone
    }
notebook-cell-sure =
    { $assumed ->
        [true] Pewne przy założeniu
       *[false] Pewne
    }
notebook-cell-slip = To nie wynika z faktów
notebook-marked-out = Twoje oznaczenie: skreślone
notebook-marked-maybe = Twoje oznaczenie: może
notebook-marked-sure = Twoje oznaczenie: na pewno
notebook-glance-out = skreślony w twoim notatniku
notebook-glance-maybe = możliwy według twojego notatnika
notebook-glance-sure = pewny według twojego notatnika
notebook-glance-mix = Według twojego notatnika te składniki dają { NAME("potion", $potion, case: "acc") }
notebook-pen = Co oznacza dotknięcie pola tabeli
notebook-pen-out = Skreśl
notebook-pen-maybe = Może
notebook-pen-sure = Pewne
notebook-pen-none = Brak
notebook-own-mark = Twoje oznaczenie tego pola
notebook-sheet-hint = Dotknij pola, żeby je oznaczyć, i jeszcze raz, żeby zetrzeć oznaczenie.
notebook-sheet-hint-auto = Wyblakłe pola są wykluczone: dotknij któregoś, a dowiesz się dlaczego. Wolne pola możesz oznaczać.
notebook-sheet-hint-dashed = Mikstury w przerywanych kółkach wynikają z dedukcji.
notebook-sheet-hint-striped = Pola w paski i w kropkowanej ramce zależą od założenia.
notebook-clear = Zetrzyj wszystkie moje oznaczenia
notebook-cleared =
    { $count ->
        [one] Starto jedno oznaczenie.
        [few] Starto { $count } oznaczenia.
       *[many] Starto { $count } oznaczeń.
    }
notebook-slips =
    { $count ->
        [one] Jedno oznaczenie (z wykrzyknikiem) nie wynika z faktów.
        [few] { $count } oznaczenia (z wykrzyknikiem) nie wynikają z faktów.
       *[many] { $count } oznaczeń (z wykrzyknikiem) nie wynika z faktów.
    }
notebook-worlds =
    { $count ->
        [one] Zostało jedno rozwiązanie.
        [few] Zostały { $count } rozwiązania.
       *[many] Zostało { $count } rozwiązań.
    }
notebook-why-out = Dlaczego to odpada?
notebook-why-sure = Dlaczego to pewne?
notebook-why-facts =
    { $count ->
        [one] Wystarczy jedna notatka
        [few] Wystarczą { $count } notatki
       *[many] Wystarczy { $count } notatek
    }
notebook-why-maybe-fewer = Żadna z nich nie jest zbędna, ale może istnieć inna, krótsza lista.
notebook-why-steps = Krok po kroku

## Notes

notebook-fact-makes =
    { $denied ->
        [true] { notebook-pair } nie dają { $what }
       *[false] { notebook-pair } dają { $what }
    }
notebook-fact-has = { NAME("ingredient", $first) } ma { $what }
notebook-fact-is =
    { $denied ->
        [true] { NAME("ingredient", $first) } to nie { $what }
       *[false] { NAME("ingredient", $first) } to { $what }
    }
notebook-fact-shines =
    { $solar ->
        [true] { NAME("ingredient", $first) } to składnik słoneczny
       *[false] { NAME("ingredient", $first) } to składnik księżycowy
    }
notebook-fact-golem_test =
    { $reaction ->
        [ears] Na { NAME("ingredient", $first, case: "acc") } reagują tylko uszy golema
        [chest] Na { NAME("ingredient", $first, case: "acc") } reaguje tylko pierś golema
        [both] Na { NAME("ingredient", $first, case: "acc") } reagują uszy i pierś golema
       *[nothing] Golem nie reaguje na { NAME("ingredient", $first, case: "acc") }
    }
notebook-fact-animation =
    { $denied ->
        [true] { notebook-pair } nie ożywiają golema
       *[false] { notebook-pair } ożywiają golema
    }
notebook-weighted = ważone
notebook-assumption = Założenie
notebook-no-notes = Nie ma jeszcze żadnych notatek.
notebook-show-more = Pokaż starsze notatki
notebook-count-this = Uwzględniaj: { $fact }
notebook-edit-this = Zmień: { $fact }
notebook-remove-this = Usuń: { $fact }
notebook-removed = Usunięto: { $fact }
notebook-replaced = Zastąpiono: { $fact }
notebook-clash-brief = Notatki są sprzeczne, więc nic z nich nie wynika.
notebook-disproved-brief = Fakty przeczą założeniu.
notebook-show-trouble = Pokaż
notebook-flag-clash = Sprzeczna z innymi notatkami
notebook-flag-disproved = Obalone, więc pomijane
notebook-clash =
    { $count ->
        [one] Ta notatka nie może być prawdziwa. Zmień ją, wyłącz albo usuń.
       *[other] Te notatki nie mogą być naraz prawdziwe. Zmień, wyłącz albo usuń jedną z nich.
    }
notebook-disproved =
    { $count ->
        [one] Fakty obalają to założenie, więc nie jest już brane pod uwagę.
       *[other] Fakty obalają te założenia, więc nie są już brane pod uwagę.
    }

## Entering a note

notebook-add = Dodaj notatkę
notebook-suppose = Załóżmy, że…
notebook-edit = Zmień notatkę
notebook-save = Zapisz
notebook-save-title = Zapisać zmianę?
notebook-discard = Nie zapisuj
notebook-unfinished = Zmieniona notatka jest niepełna. Zamknij to pytanie, żeby ją dokończyć.
notebook-comment = Twój komentarz
notebook-claim = Co mówi notatka
notebook-claim-one = Dokładnie to
notebook-claim-any = Jedno z tych
notebook-claim-none = Żadne z tych
notebook-replace-title = Zastąpić notatkę?
notebook-replace-old = Zapisano wcześniej
notebook-replace-new = Nowy wynik
notebook-replace-hint = Te same karty zawsze dają ten sam wynik, więc oba nie mogą być prawdziwe.
notebook-replace = Zastąp
notebook-keep-both = Zostaw oba
notebook-kind = Rodzaj notatki
notebook-kind-mix = Mikstura z dwóch składników
notebook-kind-has = Jeden aspekt, jak przy podważeniu
notebook-kind-periscope = Karta podejrzana przez Peryskop
notebook-kind-light = Słoneczny czy księżycowy
notebook-kind-golem = Badanie golema
notebook-kind-animate = Próba ożywienia golema
notebook-kind-is = Który to alchemon
notebook-only-assumed = To tylko założenie
notebook-way = Co się wydarzyło
notebook-way-potion = Mikstura
notebook-way-sale = Sprzedaż
notebook-way-debunk = Podważenie
notebook-ask-potion = Jaka mikstura wyszła?
notebook-ask-sale = Jaką miksturę zaoferowano?
notebook-ask-debunk = O jaką miksturę zapytano?
notebook-ask-aspect = Jaki ma aspekt?
notebook-ask-alchemicals = Wybierz jeden alchemon lub kilka
notebook-ask-ingredients =
    { $count ->
        [1] Wybierz składnik
       *[other] Wybierz dwa składniki
    }
notebook-reader-showed = Czytnik kart pokazał
notebook-yes = Tak
notebook-no = Nie
notebook-answer-solar = Słoneczny
notebook-answer-lunar = Księżycowy
notebook-answer-ears = Tylko uszy
notebook-answer-chest = Tylko pierś
notebook-answer-both = Uszy i pierś
notebook-answer-nothing = Brak reakcji
notebook-answer-lives = Ożywa
notebook-answer-still = Ani drgnie
notebook-it-is =
    { $count ->
        [1] To ten
       *[other] To jeden z nich
    }
notebook-it-is-not =
    { $count ->
        [1] To nie ten
       *[other] To żaden z nich
    }
notebook-type = Wpisz lub wklej
notebook-type-example =
    muchomor + ropucha = leczenie
    paproć ma zielony-
    załóżmy, że ropucha to +-+
notebook-type-hint = Każdy fakt w osobnym wierszu albo link z programu alchemistsSolver.
notebook-type-add = Dodaj te wiersze
notebook-typed-added = Wiersze zostały dodane.
notebook-typed-waiting = Te wiersze są zachowane i zostaną dodane, gdy serwer odpowie.
    .pocket = Te wiersze są zachowane i zostaną dodane, gdy gra się wczyta.

## The hand and the theories

notebook-hand = Składniki na ręce
notebook-theories = Opublikowane teorie
notebook-theory-of = Teoria { NAME("ingredient", $ingredient, case: "gen") }
notebook-ask-theory = Który alchemon wskazuje?
notebook-no-theory = Usuń teorię
notebook-board-hint = To nie są dowody. Doradca dobiera według nich eksperymenty i sprawdza teorie.

## Several notebooks

notebook-shelf = Twoje notatniki
notebook-default-name = Gra, { $date }
notebook-name = Nazwa tego notatnika
notebook-export = Eksportuj
notebook-import = Importuj
notebook-new = Nowy
notebook-others = Inny notatnik
notebook-delete = Usuń
notebook-delete-title = Usunąć ten notatnik?
notebook-delete-text = Notatnik „{ $name }” zostanie usunięty razem ze wszystkimi notatkami.
notebook-deleted = Usunięto notatnik „{ $name }”.
notebook-kept-here = Notatniki są tylko w tej przeglądarce, a ona może je usunąć. Żeby mieć kopię, wyeksportuj notatnik albo wybierz w menu „Moje rzeczy”.
notebook-facts =
    { $count ->
        [one] { $count } notatka
        [few] { $count } notatki
       *[many] { $count } notatek
    }

## Advice

advice-none = Porady pojawią się, gdy notatki będą zgodne, a serwer je odczyta.
    .pocket = Porady pojawią się, gdy notatki będą zgodne i zostaną odczytane.
advice-assuming = Wszystko to jest prawdą tylko wtedy, gdy twoje założenia są słuszne.
advice-topics = Temat porad
advice-topic-mix = Mieszaj
advice-topic-sell = Sprzedaj
advice-topic-publish = Publikuj
advice-topic-debunk = Podważ
advice-only-hand = Tylko z kart na ręce
advice-experiments-hint = Najpierw te, które powiedzą najwięcej. Każdy bit to średnio o połowę mniej rozwiązań.
advice-experiment = { $bits } bita · ujemna: { $negative }
advice-more-experiments =
    { $count ->
        [one] Jeszcze jedna para
        [few] Jeszcze { $count } pary
       *[many] Jeszcze { $count } par
    }
advice-nothing-to-learn = Wiesz już, co daje każda z tych par.
advice-recipes-hint = Najlepsza para na każdą miksturę i szansa dotrzymania każdej gwarancji. Gwarancji „zły znak” dotrzymasz zawsze.
advice-wanted = poszukiwana
advice-seals-hint = Najbardziej prawdopodobna wolna teoria albo ta opublikowana oraz punkty, jakich można oczekiwać od każdej pieczęci na koniec gry.
advice-published = opublikowana
advice-seal =
    { $seal ->
        [gold] Pewna: gwiazdka jest bezpieczna.
        [none] Szansa, że jest poprawna: { $chance }. Żadna pieczęć nie jest bezpieczna.
       *[other] Szansa, że jest poprawna: { $chance }. Bezpieczna jest { NAME("seal", $seal) }.
    }
advice-no-theories = Nie ma opublikowanych teorii.
advice-doubt =
    { $verdict ->
        [right] Teoria na pewno poprawna.
        [wrong] Teoria na pewno błędna.
        [likely] Teoria zapewne błędna ({ $chance }).
       *[possibly] Szansa, że teoria jest błędna: { $chance }.
    }
advice-as-apprentice = Wariant czeladnika.
advice-as-master = Wariant mistrza.
advice-apprentice = Zapytaj o { NAME("color", $color) } aspekt. Szansa, że teoria upadnie: { $chance }.
advice-master =
    { $outcome ->
        [falls] Zapytaj, czy { notebook-pair } dają { NAME("potion", $potion, case: "acc") }. Szansa, że teoria upadnie: { $chance }.
       *[success] Zapytaj, czy { notebook-pair } dają { NAME("potion", $potion, case: "acc") }. Szansa powodzenia, wliczając konflikt: { $chance }; szansa, że ta teoria upadnie: { $fells }.
    }
advice-no-demonstration = Żadna mikstura teraz tego nie wykaże.

## Rivals' theories as evidence

advice-weighted = Te szanse zależą od wag, np. od twojego zaufania do teorii. To, co pewne lub wykluczone, nigdy od nich nie zależy.
notebook-sheet-hint-weighted = Szanse ze znakiem ≈ zależą od twojego zaufania do teorii lub od innych wag. Pola wyblakłe i w ramce nigdy.
notebook-chance-weighted = około { $chance }, z wagami
trust-title = Na ile ufasz każdej z teorii?
trust-hint = Zaufanie zmienia szanse i porady. Nigdy niczego nie przesądza ani nie wyklucza.
trust-none = Pomiń
trust-right = Raczej trafna
trust-hedge = Asekuruje { NAME("color", $color) }
trust-guess = Strzał
trust-bluff = Blef
trust-typed = Wpisz szanse
trust-typed-hint = Rozwiązanie jest tyle razy bardziej prawdopodobne, jeśli teoria jest w nim:
trust-fate-right = Poprawna
trust-fate-wrong-in = Błędna tylko w { NAME("color", $color, case: "loc") }
trust-fate-right-in = Poprawna tylko w { NAME("color", $color, case: "loc") }
trust-fate-wrong = Cała błędna
trust-bad-odds = Każda musi być liczbą od { $least } do { $most }. Żadna nie może być zerem, bo teoria niczego nie wyklucza.

## The exhibition

error-advisor_needed = Ta porada jest dostępna na poziomie pomocy Doradca.
error-bad_exhibits = Gracz może wykonać od 0 do { $most } prezentacji.
advice-topic-exhibit = Prezentuj
advice-exhibits = Ile najwyżej prezentacji
advice-exhibit-hand = Dotknij każdej swojej karty tyle razy, ile ich masz
advice-exhibit-held = Twoja ręka: dotknij karty, żeby ją odłożyć
advice-exhibit-reputation = Twoja reputacja, od której zależy koszt pomyłki
advice-exhibit-shown = Mikstury już zaprezentowane: { $count }
advice-exhibit-own = Przez ciebie
advice-exhibit-rivals = Przez rywali
advice-exhibit-expected = Oczekiwana reputacja: { $reputation }
advice-exhibit-hint = Przy założeniu, że nikt cię nie uprzedzi z miksturą, której jeszcze nie pokazano.
advice-no-exhibits = Żadna prezentacja z tych kart nie jest warta ryzyka.
advice-both-signs = Oba znaki koloru { NAME("color", $color, case: "gen") }
