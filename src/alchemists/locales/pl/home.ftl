### The home page.

home-tagline = Mieszaj składniki, odkrywaj ich sekrety i ogłaszaj swoje teorie, zanim zrobią to rywale.
home-stir = Zamieszaj w kociołku
home-alone = Zagraj solo
home-alone-terms =
    { $rivals ->
        [one] Jeden bot ({ $bot }), { NAME("variant", $variant) }
       *[few] { $rivals } boty ({ $bot }), { NAME("variant", $variant) }
    }
home-rivals = Liczba botów

home-door-learn = Naucz się grać
home-newcomer = Nie znasz gry? Zacznij od lekcji
home-about-learn = Krótka lekcja, gra z przewodnikiem, zasady i zagadki.
home-door-friends = Graj ze znajomymi
home-about-friends = Przez link lub na jednym urządzeniu, w jeden wieczór lub przez wiele dni.
    .pocket = Od dwóch do czterech osób na tym urządzeniu, także z botami.
home-door-reader = Mam pudełko
home-about-reader = Czytnik kart do gry na prawdziwym stole.
home-door-notebook = Notatnik
home-about-notebook = Zapisuje wyniki, wyciąga z nich wnioski i wyłapuje pomyłki.
home-open-file = Otwórz pobrany zapis gry

home-resume = Twoje gry
home-past = Minione gry ({ $count })
home-turns =
    { $turns ->
        [one] Twój ruch
       *[other] Twój ruch przy { $turns } stołach
    }
home-to-move = Teraz: { $names }
home-won =
    { $count ->
        [one] Wygrywa { $names }
       *[other] Wygrywają { $names }
    }
home-gone = Serwer nie ma już tego stołu albo nie może go otworzyć.
    .pocket = Na tym urządzeniu nie ma już tej gry albo nie da się jej otworzyć.
home-forget = Usuń z tego urządzenia
home-forget-title = Usunąć tę grę z listy?
home-forget-about = Stół zostanie na serwerze, ale to urządzenie straci do niego klucz. Na swoje miejsce wrócisz tylko przez prywatny link albo zapisany plik ze swoimi rzeczami.
    .pocket = Gra zostanie usunięta z tego urządzenia. Przywróci ją tylko zapisany plik z twoimi rzeczami.
home-forget-one = Możesz też usunąć jedno miejsce, a resztę zostawić:
home-forget-seat = Usuń tylko: { $name }
home-seat = miejsce { $number }
home-forgot = Gra została usunięta z tego urządzenia.
home-forgot-seat = Usunięto z tego urządzenia: { $name }.
home-stale = Tak było, gdy serwer ostatnio odpowiadał.
    .pocket = Tak wyglądały, gdy sprawdzano je ostatnio.
home-unheard = Twoja gra
