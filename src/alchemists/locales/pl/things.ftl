### Taking one's things to another browser, and how long a browser keeps them.

things-title = Zabierz swoje rzeczy
things-lead = Nie ma tu kont, więc twoje rzeczy są w tej przeglądarce. Jeden plik przeniesie je do innej albo posłuży za kopię zapasową.
things-held = W tej przeglądarce
    .none = Jeszcze nic tu nie ma.
things-save = Zapisz je w pliku
    .done = Poszukaj pliku { $name } w pobranych i otwórz go na tej stronie w drugiej przeglądarce.
    .warning = Plik zawiera klucze do twoich miejsc. Kto go ma, może oglądać twoje karty i grać za ciebie, więc nikomu go nie dawaj.
things-bring = Z innej przeglądarki
    .text = Rzeczy z pliku dołączą do twoich. Jeśli notatnik się różni, dostaniesz obie wersje. Gdy obie przeglądarki mają to samo ustawienie lub zapamiętaną talię, zostają tutejsze.
    .open = Otwórz plik
things-came = Z pliku doszły:
    .updates = Twoje rzeczy zostały uzupełnione z pliku.
    .nothing = Nie doszło nic nowego.
    .from = Plik pochodzi spod innego adresu: { $site }. Miejsca z niego działają tutaj tylko wtedy, gdy to ten sam serwer; pozostałe znajdziesz niżej. Zapamiętana talia i połączone telefony też działają tylko na swoim serwerze.
    .unknown = Ta strona nie umie wczytać części pliku: { $names }. Zachowaj plik i otwórz go tam, gdzie powstał, albo w nowszej wersji.
things-elsewhere = Gry pod innymi adresami
    .text = Miejsce należy do strony, na której toczy się gra. Te klucze są tu przechowywane i trafią do twojego następnego pliku.
    .open = Otwórz tam grę { $number }

things-count-seats =
    { $count ->
        [one] 1 miejsce w grze
        [few] { $count } miejsca w grach
       *[many] { $count } miejsc w grach
    }
things-count-hosted =
    { $count ->
        [one] klucz gospodarza do 1 stołu
       *[other] klucze gospodarza do { $count } stołów
    }
things-count-elsewhere =
    { $count ->
        [one] 1 gra pod innym adresem
        [few] { $count } gry pod innymi adresami
       *[many] { $count } gier pod innymi adresami
    }
things-count-notebooks =
    { $count ->
        [one] 1 notatnik
        [few] { $count } notatniki
       *[many] { $count } notatników
    }
things-count-reader =
    { $count ->
        [one] 1 gra w czytniku kart
        [few] { $count } gry w czytniku kart
       *[many] { $count } gier w czytniku kart
    }
things-count-deck = link do zapamiętanej talii
things-count-photos =
    { $count ->
        [one] 1 zdjęcie do nauki talii
        [few] { $count } zdjęcia do nauki talii
       *[many] { $count } zdjęć do nauki talii
    }
things-count-lesson = postępy w lekcji
things-count-puzzles =
    { $count ->
        [one] 1 zagadka
        [few] { $count } zagadki
       *[many] { $count } zagadek
    }
things-count-settings = twoje ustawienia

things-keeping = Czy przeglądarka je zachowa?
    .kept = Ta przeglądarka zgodziła się nie usuwać twoich rzeczy na własną rękę.
    .unsure = Gdy zabraknie jej pamięci, ta przeglądarka może usunąć twoje miejsca w grach, notatniki i postępy.
    .ask = Poproś, by je zachowała
    .refused = Przeglądarka się nie zgodziła. Może zgodzi się później, jeśli dodasz stronę do zakładek lub będziesz tu często zaglądać.
    .always = Wyczyszczenie danych przeglądarki je usuwa, tak samo jak zamknięcie okna prywatnego. Odzyskasz je z zapisanego pliku.
things-week = Safari i każda przeglądarka na iPhonie lub iPadzie może usunąć twoje miejsca w grach, notatniki i postępy, jeśli przez siedem dni jej używania tu nie zajrzysz.
    .how = Jak je zachować
    .visit = Dla pewności zaglądaj tu co tydzień albo co jakiś czas zapisuj swoje rzeczy w pliku.
    .install = Możesz też wybrać „Udostępnij”, a potem „Do ekranu początkowego” (na Macu „Dodaj do Docka”). Aplikacji otwieranej stamtąd to nie grozi. Na początku jest pusta, więc najpierw zapisz plik tutaj, a potem otwórz go w niej.

error-things_foreign = To nie jest plik z twoimi rzeczami. Jego nazwa zaczynałaby się od „alchemists-things”. Pobrany zapis gry otworzysz na stronie startowej, a notatnik na liście notatników.
error-things_empty = Ten plik jest pusty. Zapisz go lub prześlij jeszcze raz.
error-things_damaged = Ten plik został po drodze ucięty lub zmieniony, więc nic z niego nie wczytano. Zapisz go lub prześlij jeszcze raz.
error-things_archive = W tym archiwum jest kilka plików. Rozpakuj je i otwórz ten, którego nazwa zaczyna się od „alchemists-things”.
error-things_newer = Ten plik zapisała nowsza wersja Alchemików, więc nic z niego nie wczytano. Otwórz go po aktualizacji tej strony.
error-things_newer_here = W tej przeglądarce są dane zapisane przez nowszą wersję Alchemików, więc nic z pliku nie wczytano. Otwórz go w tamtej wersji.
error-things_too_large = Plik z twoimi rzeczami może mieć najwyżej { $most } MB, a ten ma więcej.
error-things_no_room = Pamięć tej przeglądarki jest pełna lub zablokowana, więc nie udało się wczytać wszystkich rzeczy. Zachowaj plik, zwolnij miejsce i otwórz go ponownie.
