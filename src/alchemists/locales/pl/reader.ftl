error-no_golem = To pytanie należy do dodatku Królewski golem, w którym kod gry ma 5 liter.
reader-code-ambiguous = Oficjalna aplikacja podobno odczytuje ten kod inaczej w przeglądarce, a inaczej na Androidzie. My czytamy go jak Android.
error-reader_not_built = Strona czytnika nie została zbudowana. Uruchom raz scripts/play albo zainstaluj pakiet.
error-export_folder_in_use = W folderze { $folder } są już inne pliki. Podaj nowy lub pusty folder.
error-reader_history_full = Wspólna historia mieści najwyżej { $most } wpisów. Późniejsze zostają tylko w tym telefonie.
error-bad_reader_key = Klucz wspólnej gry ma od 22 do 64 znaków: liter, cyfr, łączników lub podkreślników.
error-no_reader_game = Na tym serwerze nie ma takiej wspólnej gry.
error-newer_reader_game = Tę wspólną grę zapisała nowsza wersja Alchemików. Zaktualizuj serwer, aby ją otworzyć.

## Starting a game

reader-title = Czytnik kart
reader-welcome = Do gry z pudełkiem. Czytnik zna tajne rozwiązanie i mówi, co powstaje z twoich składników.
reader-back = Wstecz
reader-variant = Wariant
reader-variant-apprentice = Czeladnik
reader-variant-master = Mistrz
reader-variant-hint-apprentice = Najlepszy na pierwszą grę. Podważenie teorii odsłania jeden znak.
reader-variant-hint-master = Podważając teorię, pytasz, czy dwa składniki dają daną miksturę.
reader-with-golem = Z dodatkiem Królewski golem
reader-start = Zacznij nową grę
reader-have-code = Albo kontynuuj grę, podając jej kod
reader-enter-code = Użyj kodu
reader-earlier = Wróć do gry
reader-earlier-game =
    { $count ->
        [one] { $date } · { $count } wpis
        [few] { $date } · { $count } wpisy
       *[many] { $date } · { $count } wpisów
    }
reader-game = Gra { $code }
reader-game-running = trwa
reader-game-finished = zakończona
reader-game-delete = Usuń grę { $code }
reader-game-deleted =
    { $count ->
        [0] Usunięto grę { $code }.
        [one] Usunięto grę { $code } z jednym wpisem.
        [few] Usunięto grę { $code } i jej { $count } wpisy.
       *[many] Usunięto grę { $code } i jej { $count } wpisów.
    }
reader-start-leaves = Pozostałe telefony ({ $names }) zostaną w grze { $code }, dopóki nie zeskanują kodu QR nowej gry.
reader-bad-link = Ten link jest uszkodzony, więc nie udało się dołączyć do gry. Zeskanuj kod QR jeszcze raz albo wpisz kod gry.

## The code

reader-code-title = Kod tej gry
reader-code-write = Zapisz go. Dzięki niemu dokończycie grę na dowolnym innym urządzeniu.
reader-code-done = Zapisane
reader-official = Używacie też oficjalnej aplikacji?
reader-official-first = Dwa niezależne, publiczne opisy są zgodne co do tego, jak odczytuje ona takie kody. Mimo to możesz to sprawdzić:
reader-official-untried = Takie kody odczytujemy według jednego publicznego opisu tej aplikacji i nie porównaliśmy wyników z nią samą. Sprawdź to, zanim zaufasz obu:
reader-official-mix = Powtórz znany już eksperyment
reader-official-compare = Porównaj na kodzie próbnym
reader-throw-away = Kod próbny
reader-throw-away-how = Wpisz ten kod w oficjalnej aplikacji i wyświetl w niej rozwiązanie. Powinno być takie samo jak tutaj. Wasza gra się nie zmieni.
reader-throw-away-again = Wylosuj inny kod

## The desk

reader-kind-student = Testowanie na uczniu
reader-kind-drink = Wypicie mikstury
reader-kind-exhibit = Prezentacja mikstury
reader-kind-check = Znany eksperyment
reader-kind-sell = Sprzedaż mikstury
reader-kind-aspect = Podważenie teorii
reader-kind-confirm = Podważenie teorii
reader-kind-library = Wizyta w bibliotece
reader-kind-golem = Badanie golema
reader-kind-animate = Ożywianie golema
reader-kind-triangle = Otwarto trójkąt mistrza gry
reader-kind-answers = Odsłonięto rozwiązanie
reader-also-cap = lub Czapka myśliciela
reader-for-custodian = dzięki Dozorcy
reader-final-round = Ostatnia runda
reader-tools = Więcej
reader-tool-history = Historia
reader-tool-code = Kod gry
reader-tool-phones = Dodaj telefon
reader-tool-answers = Rozwiązanie
reader-tool-this-phone = Ten telefon
reader-tool-triangle = Trójkąt mistrza gry
reader-tool-sheets = Puste arkusze
reader-tool-new = Nowa gra

## Asking

reader-pick-secret =
    { $count ->
        [one] Wskaż w tajemnicy swoją kartę
       *[other] Wskaż w tajemnicy dwie karty
    }
reader-pick-aloud =
    { $count ->
        [one] Wskaż jawnie składnik
       *[other] Wskaż jawnie dwa składniki
    }
reader-about-sell = Którą miksturę oferujesz?
reader-about-confirm = Czy dają tę miksturę?
reader-about-aspect = Znak którego aspektu?
reader-mix = Zmieszaj
reader-ask = Zapytaj

## Results

reader-offered = Oferta: { NAME("potion", $potion) }
reader-asked-aspect = Aspekt { NAME("color", $color) } { NAME("ingredient", $ingredient, case: "gen") }
reader-asked-confirm = Czy { NAME("ingredient", $first) } i { NAME("ingredient", $second) } dają { NAME("potion", $potion, case: "acc") }?
reader-says-confirm-yes = Tak
reader-says-confirm-no = Nie
reader-says-library-solar = Słoneczny
reader-says-library-lunar = Księżycowy
reader-says-golem-both = Reagują uszy i pierś
reader-says-golem-ears = Reagują tylko uszy
reader-says-golem-chest = Reaguje tylko pierś
reader-says-golem-neither = Brak reakcji
reader-says-animate-yes = Golem ożywa!
reader-says-animate-no = Golem ani drgnie
reader-then-student = Do końca rundy uczeń żąda { $fee ->
        [one] { $fee } sztuki
       *[other] { $fee } sztuk
    } złota za każdy test. (Nie dotyczy Czapki myśliciela).
reader-then-drink-red = Jeden z twoich znaczników akcji trafia do szpitala. Najwyżej raz na rundę.
reader-then-drink-green = W następnej rundzie grasz na końcu.
reader-then-drink-blue = Tracisz { $loss ->
        [one] { $loss } punkt
        [few] { $loss } punkty
       *[many] { $loss } punktów
    } reputacji. Najwyżej raz na rundę.
reader-then-library = Tylko dla twoich oczu. Zanotuj to teraz: ponownie zobaczysz to dopiero z rozwiązaniem.
reader-library-gone = Biblioteka odpowiada tylko osobie, która pyta.
reader-sale-was = Ta mikstura to { $potions }.
reader-guarantees-met = Spełnione gwarancje:
reader-done = Gotowe
reader-ask-again = Pomyłka? Skreśl i powtórz

## History and answers

reader-history-empty = Nie padło jeszcze żadne pytanie. Tutaj trafi każdy wynik.
reader-history-public = To, co widział cały stół. Karty pojawią się po odsłonięciu rozwiązania.
reader-history-open = Wszystkie wyniki wraz z kartami. Porównaj je z notatkami, aby znaleźć pomyłkę.
reader-history-uncover = Pokaż znowu karty
reader-strike = Skreśl wpis { $number }
reader-restore = Przywróć wpis { $number }
reader-struck-now = Skreślono wpis { $number }.
reader-struck = Ten wpis jest skreślony.
reader-answers-ask = Czy to już koniec gry?
reader-answers-warning = Zobaczysz alchemony wszystkich składników, a w historii karty każdej mikstury. Tego nie da się cofnąć.
reader-answers-not-yet = Jeszcze nie
reader-answers-show = Pokaż rozwiązanie
reader-answers-history = Zobacz wszystkie mikstury z tej gry
reader-answers-elsewhere = Na innym telefonie odsłonięto rozwiązanie.
reader-trigger-ears =
    { $big ->
        [true] Uszy golema reagują na duży { NAME("color", $color) } aspekt.
       *[false] Uszy golema reagują na mały { NAME("color", $color) } aspekt.
    }
reader-trigger-chest =
    { $big ->
        [true] Pierś golema reaguje na duży { NAME("color", $color) } aspekt.
       *[false] Pierś golema reaguje na mały { NAME("color", $color) } aspekt.
    }
reader-animating-pair = Ożywiają go { NAME("ingredient", $first) } i { NAME("ingredient", $second) }.

## Phones

reader-phones-title = Dodaj telefon
reader-phones-scan = Zeskanuj ten kod aparatem innego telefonu. Historia i zapamiętana talia będą wspólne, a tajne karty pozostaną ukryte aż do odsłonięcia rozwiązania.
reader-phones-scan-static = Zeskanuj ten kod aparatem innego telefonu, aby otworzyć na nim tę samą grę. Każdy telefon prowadzi własną historię.
    .pocket = Zeskanuj to aparatem drugiego telefonu, aby otworzyć tam tę samą grę. Każdy telefon ma własną historię, bo wspólna wymaga serwera.
reader-phones-nearby = Działa tylko w tej sieci Wi-Fi. Jeśli strona się nie otwiera, przepuść Pythona przez zaporę komputera, na którym działają Alchemicy.
reader-phones-link = Albo wyślij link
reader-phones-loopback = Na razie tylko ten komputer może otworzyć czytnik.
reader-phones-loopback-static = Ten adres otwiera się tylko na tym urządzeniu. Umieść folder czytnika na serwerze WWW, otwórz go stamtąd i wpisz kod gry.
reader-try-again = Spróbuj ponownie
reader-who = Czyj to telefon?
reader-who-hint = Pole nieobowiązkowe. Imię zobaczą pozostałe telefony, także przy twoich wpisach w historii.
reader-phone-numbered = Telefon { $number }
reader-alone = Tylko na tym telefonie
reader-joined-with = Połączone telefony: { $names }
reader-phones-gone = Już w innej grze: { $names }
reader-join-title = Dołączyć do tej gry?
reader-join-what = Ten telefon będzie odpowiadał tak samo jak pozostałe, a historia będzie wspólna. Twoje karty pozostaną tajne aż do odsłonięcia rozwiązania.
reader-join-kept = Twoja gra { $code } nie zginie: znajdziesz ją pod przyciskiem „Nowa gra”.
reader-join = Dołącz do gry
reader-joined = Ten telefon dołączył do gry { $code }.
reader-news-left = { $name } jest już w innej grze, a ten telefon nadal odpowiada w grze { $code }. Aby dołączyć, wybierz tam „Dodaj telefon” i zeskanuj kod QR.
reader-news-struck =
    { $noted ->
        [true] Na innym telefonie skreślono wpis { $number } ({ $action }), więc jego notatka w twoim notatniku jest wyłączona.
       *[false] Na innym telefonie skreślono wpis { $number } ({ $action }).
    }
reader-news-restored =
    { $noted ->
        [true] Na innym telefonie przywrócono wpis { $number } ({ $action }), więc jego notatka w twoim notatniku znów się liczy.
       *[false] Na innym telefonie przywrócono wpis { $number } ({ $action }).
    }
reader-news-restore = Przywróć
reader-news-seen = Rozumiem
reader-server-away = Brak połączenia z serwerem. Grajcie dalej: gdy wróci, telefony same uzupełnią historię.

## This phone

reader-notebook = Notatnik
reader-notebook-how = Od teraz twoje wyniki i wszystkie podważenia teorii mogą trafiać prosto do notatnika. Widać w nim twoje karty, więc włącz to tylko na telefonie, którego nie podajesz dalej.
reader-notebook-offer = To twój telefon? Notuj w nim
reader-notebook-which = Zapisuj w notatniku
reader-notebook-none = Nie zapisuj
reader-notebook-new = Zapisuj w nowym notatniku
reader-notebook-name = Gra z { $date }
reader-notebook-open = Otwórz mój notatnik
reader-noting = Zapisuj wyniki w moim notatniku
reader-camera = Aparat
reader-camera-untaught = Sfotografuj raz każdą z ośmiu kart składników. Od tej pory aparat sam rozpozna obie mieszane karty.
reader-camera-taught = Aparat zna twoją talię, w tej grze i w następnych.
reader-teach = Naucz aparat swojej talii
reader-teach-again = Naucz go od nowa
reader-teach-on = Dokończ naukę (gotowe zdjęcia: { $count })
reader-teach-title = Nauka talii
reader-scan = Zeskanuj karty aparatem
reader-offline = Bez sieci
reader-offline-ready = Czytnik jest zapisany na tym urządzeniu. Otwiera się i odświeża bez sieci, a karty wybierasz ręcznie.
reader-offline-preparing = Trwa zapisywanie czytnika na tym urządzeniu…
reader-offline-insecure = Dopóki ta strona jest otwarta, ręczny wybór kart działa bez serwera. Instalacja i odświeżanie bez sieci wymagają HTTPS lub localhost, a ten adres tego nie zapewnia.
reader-offline-refused = Dopóki ta strona jest otwarta, ręczny wybór kart działa bez serwera. Przeglądarka nie pozwala jej zapisać, więc bez sieci nie da się jej odświeżyć.
reader-install = Dodaj do ekranu głównego
reader-install-by-menu = Aby zainstalować, wybierz „Dodaj do ekranu głównego” w menu przeglądarki lub w menu udostępniania.

## Sheets

reader-print = Drukuj
reader-sheets-per-page = Na każdej stronie
reader-sheets-count =
    { $count ->
        [one] { $count } duży arkusz
        [few] { $count } małe arkusze
       *[many] { $count } małych arkuszy
    }
reader-sheets-picture = Pusty trójkąt wyników nad tabelą dedukcji
reader-sheets-name = Imię
reader-triangle-what = Z tym arkuszem jedna osoba, która nie gra, zastąpi czytnik bez żadnego urządzenia. Nikt inny nie może go zobaczyć.
reader-triangle-running-why = Kończy się bateria? Wydrukuj lub przerysuj trójkąt trwającej gry i grajcie dalej.
reader-triangle-running = Ułóż dla tej gry
reader-triangle-random = Ułóż losowo
reader-triangle-last = Pokaż ostatni losowy układ, { $code }
reader-triangle-replace = Zastąpić ostatni losowy trójkąt?
reader-triangle-replaced = Pamiętany jest tylko jeden. Jeśli ostatni służy jeszcze do gry, najpierw zapisz jego kod: { $code }.
reader-triangle-ask = Czy jesteś mistrzem gry?
reader-triangle-warning = Trójkąt zdradza całe rozwiązanie. W historii zostanie ślad, że go otwarto.
reader-triangle-show = Pokaż trójkąt
reader-sheet-title = Trójkąt mistrza gry { $code }
reader-sheet-cell = { NAME("ingredient", $first) } i { NAME("ingredient", $second) }: { NAME("potion", $potion) }
reader-sheet-offered = Oferta
reader-sheet-how-mix = Mieszanie: idź w górę od obu składników, aż ich ścieżki się spotkają, i pokaż tę miksturę.
reader-sheet-how-sell = Sprzedaż: znajdź uzyskaną miksturę w wierszu oferty i podaj tylko nazwę kolumny.
reader-sheet-how-debunk = Podważenie: czeladnikowi podaj znak spod składnika. Mistrzowi powiedz tylko, czy powstaje wskazana mikstura.
reader-mark-solar = słoneczny
reader-mark-lunar = księżycowy
reader-mark-ears = reagują uszy
reader-mark-chest = reaguje pierś
reader-mark-wakes = jeden z dwóch ożywiających
