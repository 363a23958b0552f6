## Photos and decks

error-not_a_photo = To nie jest obraz w formacie JPEG, HEIC, PNG ani WebP. Zapisz go jako JPEG albo zrób nowe zdjęcie.
error-photo_damaged = Ten obraz jest uszkodzony lub niepełny. Zrób zdjęcie jeszcze raz.
error-photo_too_big = Zdjęcie może mieć najwyżej { $most } MB. Wybierz mniejszy rozmiar w ustawieniach aparatu.
error-photo_too_many_pixels = Zdjęcie może mieć najwyżej { $most } megapikseli. Wybierz mniejszy rozmiar w ustawieniach aparatu.
error-photo_too_heavy = Odczytanie tego obrazu { $format } zajęłoby za dużo pamięci. Zapisz go jako zwykły JPEG albo zmniejsz poniżej { $most } megapikseli.
error-photo_no_memory = Komputer, na którym działają Alchemicy, ma za mało wolnej pamięci na ten obraz. Użyj zwykłego pliku JPEG albo mniejszego zdjęcia.
error-photo_no_heic = Na komputerze z Alchemikami nie udało się uruchomić biblioteki do odczytu plików HEIC. Zapisz zdjęcie jako JPEG.
error-photo_too_small = Ten obraz jest za mały lub za wąski, żeby było na nim widać kartę. Zrób zwykłe zdjęcie.
error-camera_not_installed = Aparat potrzebuje biblioteki OpenCV, której nie ma na komputerze z Alchemikami. Nie jest ona dostępna dla systemów starszych niż macOS 13 (14 z procesorem Intel) ani dla Alpine Linux. Cała reszta działa: wybierz karty ręcznie.
error-camera_not_loaded = Aparat potrzebuje biblioteki OpenCV, której nie udało się uruchomić na komputerze z Alchemikami. Powód widać tam w terminalu. Cała reszta działa: wybierz karty ręcznie.
error-not_a_deck = Ten plik nie zawiera zapamiętanej talii.
error-deck_too_new = Ta talia pochodzi z nowszej wersji Alchemików. Zaktualizuj program, żeby jej użyć.
error-no_such_deck = Ten serwer nie zna tej talii. Naucz go jej jeszcze raz.

## Teaching

error-teach_missing = Brakuje zdjęcia { NAME("ingredient", $ingredient, case: "gen") }. Potrzeba wszystkich ośmiu, o nazwach takich jak { $ingredient }.jpg.
error-teach_two_photos = „{ $one }” i „{ $other }” to zdjęcia tego samego składnika. Zostaw jedno z nich.
error-teach_bad_photo = Zdjęcie { NAME("ingredient", $ingredient, case: "gen") } się nie nadaje. { $reason }
error-teach_no_card = Na tym zdjęciu nie widać wyraźnie karty. Połóż jedną kartę na stole, w dobrym świetle, tak by zajęła większość kadru.
error-teach_odd_card = Zdjęcie { NAME("ingredient", $ingredient, case: "gen") } nie przypomina pozostałych kart. Zrób je jeszcze raz z góry, na stole w innym kolorze, tak by było widać całą kartę.
error-teach_same_card = Zdjęcia { NAME("ingredient", $other, case: "gen") } i { NAME("ingredient", $ingredient, case: "gen") } przedstawiają tę samą kartę.
camera-cli-taught = Wszystkie osiem kart zapamiętano w pliku { $file }.

## Scanning

error-scan_no_card = Nie widać żadnej karty z tej talii. Przysuń się albo poszukaj lepszego światła.
error-scan_one_card = Widać tylko jedną kartę. Pokaż dwie, jedną obok drugiej.
error-scan_too_many = Wygląda na to, że w kadrze są więcej niż dwie karty. Odsuń pozostałe.
error-scan_equal_cards = To dwie takie same karty. Do mikstury potrzeba dwóch różnych składników.
error-scan_unclear = Jednej z kart nie da się rozpoznać. Odsłoń jej obrazek, unikaj odblasków i nie ruszaj aparatem.

## In the browser

camera-live = Obraz z aparatu
camera-take-photo = Zrób zdjęcie
camera-use-photo = Użyj zdjęcia
camera-insecure = Przeglądarki pokazują obraz na żywo tylko przez HTTPS, więc tutaj robi się pojedyncze zdjęcia.
camera-missing = Nie ma obrazu na żywo albo ta strona nie ma dostępu do aparatu. Zdjęcie sprawdzi się równie dobrze.
camera-by-hand = Wybór ręczny
camera-scan-how = Pokaż obie karty jedną obok drugiej, tak by nikt inny ich nie widział.
camera-reading = Odczytuję karty…
camera-keep-looking = Szukaj dalej
camera-these-two = Czy to twoje karty?
camera-yes = Tak, te dwie
camera-scan-again = Nie, skanuj ponownie
camera-teach-card = Sfotografuj { NAME("ingredient", $ingredient, case: "acc") }
camera-teach-how = Połóż na stole tylko tę kartę i unikaj odblasków. Zrób zdjęcie z góry, tak by cała karta zajęła większość kadru.
camera-retake = Sfotografuj { NAME("ingredient", $ingredient, case: "acc") } jeszcze raz
camera-keep-photo = Zostaw poprzednie zdjęcie
camera-send-again = Wyślij to zdjęcie ponownie
camera-later = Dokończę później
camera-discard = Usuń zdjęcia
camera-discarded =
    { $count ->
        [one] Usunięto zdjęcie.
        [few] Usunięto { $count } zdjęcia.
       *[many] Usunięto { $count } zdjęć.
    }
camera-review = Czy każde zdjęcie pasuje do symbolu?
camera-review-how = Czytnik będzie nazywał karty tak, jak je tu przypiszesz. Dotknij zdjęcia, żeby zrobić je jeszcze raz.
camera-learn = Zapamiętaj talię
camera-learning = Zapamiętuję…
