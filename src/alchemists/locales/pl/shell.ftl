### What every page has: the header, the menu, common controls, and the spoken names of pieces.

shell-name = Alchemicy
shell-unsupported = Ta przeglądarka jest za stara dla Alchemików: zaktualizuj ją albo użyj Safari 16.4 (iOS 16.4), Chrome 111, Firefoksa 121 lub nowszych.
shell-skip = Przejdź do treści
shell-menu = Menu
shell-pages = Strony
shell-page-home = Start
shell-page-learn = Nauka gry
shell-page-friends = Gra ze znajomymi
shell-page-reader = Czytnik kart
shell-page-notebook = Notatnik
shell-page-things = Moje rzeczy
shell-language = Język
shell-switch-language = EN – English
shell-language-en = English
shell-language-pl = Polski
shell-theme = Kolory
shell-theme-auto = Auto
shell-theme-light = Dzień
shell-theme-dark = Noc
shell-unofficial = Nieoficjalna wersja gry planszowej „Alchemicy” Matúša Kotrego, wydanej przez Czech Games Edition.
shell-credits = Ikony: Lorc, Delapouite i inni z game-icons.net, w zmienionych kolorach, na licencji CC BY 3.0. Kroje pisma Alegreya na licencji SIL Open Font License.

shell-close = Zamknij
shell-undo = Cofnij
shell-dismiss = Ukryj ten komunikat
shell-cancel = Anuluj
shell-loading = Chwileczkę…
shell-explain = Wyjaśnij
shell-explain-this = Wyjaśnij: { $title }
shell-qr = Kod QR z linkiem
shell-copy = Kopiuj
shell-copied = Skopiowano
shell-copy-by-hand = Ta przeglądarka nie pozwala stronie kopiować. Tekst jest zaznaczony, więc skopiuj go ręcznie.
shell-storage-newer = W tej przeglądarce są dane zapisane przez nowszą wersję Alchemików. Pozostaną nietknięte, a twoje zmiany znikną po zamknięciu strony.
shell-storage-unsaved = Pamięć tej przeglądarki jest pełna lub zablokowana. Twoje zmiany znikną po zamknięciu strony.
shell-storage-damaged = Coś, co przechowywała ta przeglądarka, było uszkodzone i zostało odłożone na bok. Cała reszta jest na miejscu.
shell-unexpected = Coś poszło nie tak: { $detail }
error-server_away = Serwer nie odpowiada. Sprawdź, czy działa i czy masz połączenie z siecią, a potem spróbuj ponownie.
    .pocket = Część gry nie została jeszcze pobrana. Połącz się z siecią i spróbuj ponownie.
error-server_refused = Serwer odrzucił żądanie (status { $status }).

piece-alchemical = alchemon: { $red }, { $green }, { $blue }
piece-color = { NAME("color", $color) }
piece-aspect = { NAME("color", $color) } { NAME("sign", $sign) }
piece-sized-aspect =
    { $big ->
        [true] duży { NAME("color", $color) } { NAME("sign", $sign) }
       *[false] mały { NAME("color", $color) } { NAME("sign", $sign) }
    }
piece-potion = { NAME("potion", $potion) } ({ NAME("color", $color) } { NAME("sign", $sign) })
piece-cauldron = bulgoczący kociołek
piece-card-face-down = zakryta karta
piece-seal-face-down = zakryta pieczęć
piece-owned = { $piece } ({ $owner })
piece-cube = znacznik akcji ({ $owner })
piece-cube-place = miejsce na znacznik akcji
piece-seat-0 = bursztynowa korona
piece-seat-1 = fioletowa błyskawica
piece-seat-2 = biała wieża
piece-seat-3 = czarna dziurka od klucza
piece-token-gold = złoto
piece-token-reputation = reputacja
piece-token-points = punkty zwycięstwa
piece-amount-gold =
    { $count ->
        [one] { $figure } sztuka złota
        [few] { $figure } sztuki złota
       *[many] { $figure } sztuk złota
    }
piece-amount-reputation =
    { $count ->
        [one] { $figure } punkt reputacji
        [few] { $figure } punkty reputacji
       *[many] { $figure } punktów reputacji
    }
piece-amount-points =
    { $count ->
        [one] { $figure } punkt zwycięstwa
        [few] { $figure } punkty zwycięstwa
       *[many] { $figure } punktów zwycięstwa
    }
