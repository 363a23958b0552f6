### Making a table, inviting, and all that happens at a table beside the game itself.

friends-default-name = Alchemik
friends-open-seat = Wolne miejsce
friends-bot-random = Losowy
friends-bot-novice = Nowicjusz
friends-bot-adept = Adept
friends-bot-magister = Magister
friends-nickname-0 = Bąbel
friends-nickname-1 = Kopeć
friends-nickname-2 = Tygiel
friends-nickname-3 = Iskra
friends-strength-random = Wykonuje dowolny dozwolony ruch, bez żadnego planu.
friends-strength-novice = Wyciąga tylko najprostsze wnioski. W sam raz na pierwszą grę.
friends-strength-adept = Dedukuje bezbłędnie i korzysta ze wszystkich możliwości gry.
friends-strength-magister = Przed ruchem przez chwilę rozważa dalszą grę. Najsilniejszy.
friends-which-bot = Siła bota
friends-style-bold = Śmiałek
    .about = Publikuje wcześnie i często, nawet bez pełnego dowodu.
friends-style-merchant = Handlarz
    .about = Rzadko wypuszcza poszukiwacza przygód bez mikstury.
friends-style-skeptic = Sceptyk
    .about = Podważa każdą niepewną teorię, nawet gdy to ryzykowne.
friends-style-bluffer = Blagier
    .about = Pieczętuje teorie, w które sam wątpi. Nie wierz mu na słowo.
friends-style-random = Niespodzianka
    .about = Taki, jakiego nie ma żaden inny bot przy stole.
friends-style-none = Żaden
    .about = Gra wyłącznie na punkty.
friends-which-style = Charakter bota

friends-new-about = Zaproś znajomych linkiem, grajcie na jednym ekranie, dodaj boty albo połącz to wszystko. Nikt nie potrzebuje konta.
    .pocket = Dziel ten ekran ze znajomymi, dodaj boty albo jedno i drugie.
friends-seat-number = Miejsce { $number }
friends-who = Kto tu siedzi
friends-kind-here = Na tym urządzeniu
friends-kind-open = Przez link
friends-kind-bot = Bot
friends-open-hint = Dostaniesz link i kod QR. Kto go otworzy, wpisze swoje imię i zajmie to miejsce.
friends-name = Imię
friends-your-name = Twoje imię
friends-add-seat = Dodaj miejsce
friends-remove-seat = Usuń to miejsce
friends-help-and-handicaps = Pomoc notatnika i fory
friends-handicaps = Fory
friends-help = Pomoc notatnika
friends-handicap-hand = Składniki na start
friends-handicap-conference = Progi konferencji
friends-handicap-debunk = Sposób podważania teorii
friends-as-table = Jak cały stół
friends-variant = Wariant
friends-about-apprentice = Najlepszy na pierwszą grę: więcej składników na start, łagodniejsze konferencje i proste podważanie teorii.
friends-about-master = Mniej składników na start, surowsze konferencje i podważanie teorii eksperymentem.
friends-more-options = Więcej opcji
friends-first = Kto zaczyna
friends-first-random = Losowo
friends-patience = Czas oczekiwania na ruch
friends-patience-hint = Po tym czasie możesz zastąpić nieobecną osobę botem, dopóki nie wróci.
friends-patience-endless = Bez ograniczeń
friends-auto-standin = Po upływie czasu wchodzi bot
friends-auto-standin-hint = Sam zastępuje nieobecną osobę i gra za nią, dopóki ta nie wróci na swoje miejsce.
friends-title = Nazwa stołu (opcjonalnie)
friends-keep-for = Rezerwacja na imię (opcjonalnie)
friends-keep-hint = Dostaniesz imienne zaproszenie do wysłania. Bez niego nikt nie zajmie tego miejsca.
friends-make-and-invite = Utwórz stół i zaproś
friends-start = Zacznij grę

friends-publisher = Dodaj Wydawcę, przysługę promocyjną
friends-publisher-told = Z Wydawcą, przysługą promocyjną.
friends-grants = Kafelki stypendiów
friends-grants-stand-in = To kafelki zastępcze: składniki odczytaliśmy ze zdjęcia, a punkty to nasz domysł. Jeśli masz pudełko, wystarczy raz przepisać własne.
friends-grants-own = Twoje własne kafelki, zapamiętane na tym urządzeniu.
friends-grants-edit = Zmień kafelki
friends-grants-how = Dla każdego kafelka z pudełka zaznacz jego składniki i wybierz punkty zwycięstwa.
friends-grant-tile = Kafelek { $number }
friends-grant-points = Punkty zwycięstwa
friends-grant-size = Na kafelku są 3 albo 4 składniki.
friends-grants-reset = Użyj zastępczych
friends-grants-save = Zapamiętaj
friends-grants-unsaved = Zmiany w kafelkach nie są dokończone. Zaczną obowiązywać, gdy je dokończysz i wybierzesz „Zapamiętaj”.
friends-grants-discard = Odrzuć zmiany

friends-lobby-title = Czekamy na graczy
friends-invited = Zaproszenie do gry
friends-lobby-waiting =
    { $open ->
        [one] Gra zacznie się, gdy ktoś zajmie ostatnie wolne miejsce.
       *[other] Gra zacznie się po zajęciu { $open } wolnych miejsc.
    }
friends-join = Dołącz do stołu
friends-invite = Zaproś znajomych
friends-take-seat = Zajmij miejsce
friends-add-here = Dodaj gracza na tym urządzeniu
friends-seat-bot = Posadź bota
friends-has-help = Notatnik: { $level }
friends-differs-hand = składniki na start z { NAME("variant", $variant, case: "gen") }
friends-differs-conference = konferencje z { NAME("variant", $variant, case: "gen") }
friends-differs-debunk = podważanie z { NAME("variant", $variant, case: "gen") }
friends-patience-told = Czas oczekiwania na ruch: { $time }. Potem gospodarz stołu może zastąpić nieobecną osobę botem. Zawsze można wrócić do gry.
friends-standin-told = Czas na każdy ruch: { $time }. Potem za nieobecną osobę gra bot, dopóki ta nie wróci na swoje miejsce.
friends-keep = Zarezerwuj
friends-keep-confirm = Zarezerwuj miejsce
friends-release = Cofnij rezerwację
friends-kept = Rezerwacja: { $name }
friends-kept-invitation = Zaproszenie
friends-kept-link = Zaproszenie: { $name }
friends-kept-about = To miejsce można zająć tylko z tym zaproszeniem, więc wyślij je wyłącznie tej osobie.
friends-kept-hint = Tym linkiem nie da się zająć zarezerwowanego miejsca. Ma ono własne zaproszenie, na liście miejsc.
friends-kept-yours = { $name }, czeka tu na ciebie miejsce.
friends-all-kept = Pozostałe miejsca są zarezerwowane. Jeśli jedno z nich jest twoje, poproś gospodarza stołu o zaproszenie. Jeśli nie, możesz oglądać grę, gdy się zacznie.
friends-rename = Zmień imię
friends-rename-confirm = Zapisz imię
friends-leave = Odejdź
friends-leave-title = Odejść od stołu?
friends-leave-confirm = Odejdź od stołu
friends-free = Zwolnij miejsce
friends-free-title = Zwolnić to miejsce?
friends-free-about = { $name } odejdzie od stołu. Miejsce będzie mógł zająć każdy, kto ma link do stołu.
friends-seat-gone = Miejsce zajęte z tego urządzenia zostało zwolnione przez gracza albo gospodarza stołu. Jego prywatny link już nie działa.
friends-just-taken-title = Miejsce jest już zajęte
friends-just-taken = { $name } właśnie siada na tym miejscu, więc bot nie jest tu potrzebny.
friends-full = Przy stole jest komplet, więc oglądasz grę.
friends-way-back = Gram przy tym stole
friends-way-back-title = Powrót na swoje miejsce
friends-way-back-how = Otwórz ten stół w przeglądarce, w której zajęto twoje miejsce, albo otwórz tutaj swój prywatny link. W tamtej przeglądarce znajdziesz go w menu stołu.
friends-way-back-lost = Jeśli nie masz ani jednego, ani drugiego, poproś o nowy prywatny link osobę, która prowadzi serwer. Twoje karty i notatnik zostaną zachowane.

friends-table-link = Link do stołu
friends-reach-lan = Ten link działa tylko w tej samej sieci Wi-Fi, w której jest komputer z grą.
friends-reach-loopback = Teraz tylko ten komputer ma dostęp do gry, więc nie ma linku do udostępnienia.
friends-internet-link = Jak grać przez internet
friends-private-title = Klucz do twojego miejsca
friends-private-link = Prywatny link
friends-private-link-here = Prywatny link, na razie tylko dla tego komputera
friends-private-about = Ta przeglądarka pamięta twoje miejsce, ale może je zapomnieć: Safari i iPhone już po tygodniu bez odwiedzin. Prywatny link otworzy je na każdym urządzeniu, więc warto go zachować. Znajdziesz go też w menu.
friends-private-warning = Nie wysyłaj go innym: kto go ma, widzi twoje karty i może grać za ciebie.
friends-private-title-creator = Twój własny klucz do stołu
friends-private-about-creator =
    { $seats ->
        [0] Prywatny link da ci uprawnienia gospodarza stołu na każdym innym urządzeniu.
        [one] Prywatny link otworzy twoje miejsce na każdym innym urządzeniu, razem z uprawnieniami gospodarza stołu.
       *[other] Prywatny link otworzy wszystkie miejsca z tego urządzenia na każdym innym, razem z uprawnieniami gospodarza stołu.
    } Przeglądarka może o nich zapomnieć, więc warto go zachować. Znajdziesz go też w menu gry.
friends-private-warning-creator = Nie wysyłaj go innym: kto go ma, może zwalniać miejsca i sadzać boty.
friends-private-keep = Zachowaj swój prywatny link
friends-got-it = Rozumiem
friends-spectator-link = Link dla widzów
friends-spectator-about = Każdy, kto ma ten link, może oglądać grę. Zobaczy tylko to, co jawne.
friends-no-table = Nie można otworzyć tego stołu
friends-bad-link = Ten klucz nie otwiera już miejsca
friends-bad-link-advice = Prywatny link jest niepełny, zastąpiono go nowym albo miejsce zwolniono przed początkiem gry. Jeśli miejsce nadal jest twoje, kolejny link może wydać osoba, która prowadzi serwer.
friends-go-on-without = Wejdź bez klucza
friends-go-home = Na stronę główną

friends-reconnecting = Połączenie przerwane. Łączę ponownie… Żaden ruch nie przepadnie.
friends-your-turn = Twój ruch
friends-round = Runda { $round }
friends-game-over = Koniec gry
friends-sound = Dźwięk, gdy mój ruch
friends-notify = Powiadomienie, gdy mój ruch (przy otwartej karcie)
friends-notify-missing-address = Pod tym adresem przeglądarka nie udostępnia powiadomień; wymagają one HTTPS. Tytuł karty i dźwięk nadal działają.
friends-notify-missing-iphone = iPhone i iPad pokazują tylko powiadomienia wysyłane przez serwer, a to wydanie go nie ma. Dźwięk działa, gdy gra jest na ekranie.
friends-notify-missing-browser = Ta przeglądarka nie udostępnia powiadomień. Tytuł karty i dźwięk nadal działają.
friends-nudge = Wyślij wiadomość „twój ruch”
friends-nudge-label = Wklej to na czacie
friends-nudge-text =
    { $count ->
        [one] { $names }, twój ruch w Alchemikach (runda { $round }): { $link }
       *[other] { $names }, wasz ruch w Alchemikach (runda { $round }): { $link }
    }
friends-share = Udostępnij…

friends-hand-over = Niech bot gra za mnie
friends-hand-over-title = Oddać miejsce botowi?
friends-hand-over-confirm = Oddaj botowi
friends-hand-over-own = Bot zagra twoimi kartami i będzie wiedzieć to, co ty. Wszyscy to zobaczą, a ty w każdej chwili możesz wrócić do gry.
friends-hand-over-absent = Bot będzie grać, dopóki { $name } nie wróci. Wszyscy to zobaczą, a karty z tego miejsca pozostaną dla ciebie zakryte.
friends-hand-over-open = Bot zajmie to wolne miejsce na całą grę.
friends-standin = { $name }: na tym miejscu gra teraz bot ({ $bot }).
friends-played-by = Bot: { $bot }
friends-take-back = Wróć do gry
friends-absent = { $name } nie wykonuje ruchu w umówionym czasie.
friends-time-own = Twój czas:
friends-time-of = Czas ({ $names }):
friends-time-listed = Czas na ruch: { $time }
friends-time-until = do { $moment }
friends-time-left = jeszcze { $time }
friends-time-up = minął
friends-time-then-bot = { $time }, potem bot
friends-rematch = Rewanż
friends-rematch-waiting = Zaczął się rewanż.
friends-rematch-go = Przejdź do rewanżu
friends-replay = Powtórka i analiza
friends-download = Pobierz zapis gry

friends-internet-title = Gra przez internet
friends-internet-about = Gra działa na jednym komputerze. Znajomi spoza domu potrzebują publicznego adresu, który do niego prowadzi. Niczego nie instalują.
friends-internet-evening = Na jeden wieczór: tunel
friends-step-install = Na komputerze z grą zainstaluj program do tunelowania. Tu używamy bezpłatnego cloudflared firmy Cloudflare, który nie wymaga konta; inne działają podobnie.
friends-step-tunnel = Otwórz drugie okno terminala, uruchom w nim tunel i nie zamykaj go. Pojawi się adres zakończony na trycloudflare.com.
friends-step-restart = W pierwszym oknie zatrzymaj grę klawiszami Ctrl+C i uruchom ją ponownie, wpisując ten adres w miejsce przykładowego. Stoły zostaną zachowane. W systemie Windows dopisz na początku „py” i spację.
friends-step-invite = Otwórz ponownie swój stół. Jego link i kod QR działają teraz z każdego miejsca: wyślij je znajomym.
friends-command = Polecenie
friends-internet-caveat = Taki adres zmienia się po każdym uruchomieniu tunelu. Aby wrócić na swoje miejsce, każdy wpisuje wtedy nowy adres na początku swojego prywatnego linku.
friends-internet-days = Na grę przez wiele dni: serwer
friends-internet-days-how = Uruchom grę na komputerze, który jest stale włączony i ma własny adres, na przykład na małym wynajętym serwerze. Krok po kroku opisuje to dołączony do gry plik docs/hosting.md.
friends-internet-wifi = W jednym domu: wystarczy Wi-Fi
friends-internet-wifi-how = Naciśnij „Wpuść telefony” na stronie głównej komputera, na którym działa gra. Jeśli zapyta o to zapora, zezwól na połączenia z sieci prywatnych.
