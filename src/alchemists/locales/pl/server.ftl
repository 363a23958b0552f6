serve-running = Alchemicy działają pod adresem { $url } (Ctrl+C kończy).
serve-shared = Na innych urządzeniach otwórz { $url } albo zeskanuj ten kod:
serve-firewall = Jeśli telefon się nie łączy, sprawdź, czy jest w tej samej sieci Wi-Fi i czy zapora tego komputera pozwala Pythonowi przyjmować połączenia na porcie { $port }. Jeśli ten adres należy do innej z twoich sieci, podaj właściwy opcją --public-url.
serve-loopback = Strona otwiera się tylko na tym komputerze. Aby wpuścić telefony z tej samej sieci Wi-Fi, dodaj --lan.
serve-no-network = Ten komputer nie jest w żadnej sieci, więc inne urządzenia na razie nie dołączą.

## Starting

error-port_busy = Port { $port } jest zajęty, być może przez inną kopię Alchemików. Zatrzymaj ją albo wybierz inny port opcją --port.
error-cannot_listen = Nie można nasłuchiwać pod adresem { $host } na porcie { $port }: { $reason }.
error-bad_public_url = „{ $url }” nie jest adresem strony. Podaj adres w rodzaju https://gry.example.org.
error-local_public_url = Adresu { $host } nie otworzy żadne inne urządzenie. Użyj --lan albo adresu, który wpiszą znajomi.
error-bad_proxy = „{ $address }” nie jest adresem IP ani siecią, jak 127.0.0.1 lub 10.0.0.0/8.
error-bad_limit = „{ $limit }” nie jest limitem. Napisz NAZWA=N z liczbą większą od 0. Nazwy to: { $known }.
error-bad_database_url = Bazę danych podaje się jako sqlite:///PLIK albo postgresql://UŻYTKOWNIK@HOST/NAZWA.
error-cannot_use_database = Nie można zapisywać gier w { $place }: { $reason }. Wybierz inne miejsce opcją --database.
error-newer_database = Ta baza danych pochodzi z nowszej wersji Alchemików i pozostaje nietknięta. Zaktualizuj program, aby ją otworzyć.

## Any request

error-no_such_page = Pod tym adresem nic nie ma.
error-client_not_built = Strona nie została jeszcze zbudowana. Uruchom scripts/play albo zainstaluj pakiet.
error-wrong_method = Ten adres nie obsługuje tej metody.
error-unreadable_body = Nie można odczytać treści żądania. Wyślij obiekt JSON w UTF-8, jako application/json.
error-missing_field = W żądaniu brakuje pola „{ $field }”.
error-unknown_field = To żądanie nie przyjmuje pola „{ $field }”.
error-bad_field = Pole „{ $field }” ma nieprawidłową wartość.
error-unstorable_value = Żądanie zawiera wartość, której nie da się zapisać.
error-json_too_deep = JSON jest zagnieżdżony zbyt głęboko. Największa głębokość to { $most }.
error-json_too_long = JSON zawiera zbyt wiele wartości. Limit to { $most }.
error-body_too_large = To więcej danych, niż serwer przyjmuje naraz.
error-body_too_slow = Wysyłanie trwało zbyt długo. Spróbuj ponownie.
error-too_many_requests = Z twojego adresu przyszło zbyt wiele żądań. Odczekaj chwilę i spróbuj ponownie.
error-server_busy = Serwer jest zajęty. Spróbuj za chwilę.
error-server_fault = Na serwerze wystąpił błąd. Szczegóły są w jego dzienniku.
    .pocket = W grze coś poszło nie tak. Odśwież stronę: twoje ruchy są zapisane.
error-storage_unavailable = Serwer nie może teraz korzystać z zapisanych danych: dysk jest pełny albo baza nie odpowiada. Można bezpiecznie spróbować ponownie.
error-unknown_token = Ten link nie otwiera tu żadnego miejsca. Być może zastąpił go nowy.

## Backups

serve-backed-up =
    { $count ->
        [one] Zapisano 1 stół w pliku { $file }.
        [few] Zapisano { $count } stoły w pliku { $file }.
       *[many] Zapisano { $count } stołów w pliku { $file }.
    }
serve-restored =
    { $count ->
        [one] Przywrócono 1 stół.
        [few] Przywrócono { $count } stoły.
       *[many] Przywrócono { $count } stołów.
    }
error-no_database = W { $place } nie ma bazy danych Alchemików. Wskaż swoją opcją --database.
error-no_backup_folder = Nie ma folderu { $folder }, w którym miała powstać kopia zapasowa.
error-backup_would_overwrite = Plik { $file } już istnieje i nie jest wcześniejszą kopią zapasową, więc pozostaje bez zmian. Wybierz inną nazwę.
error-backup_failed = Nie udało się zapisać kopii w pliku { $file }: { $reason }.
error-backup_unreadable = Nie można odczytać kopii { $file }: { $reason }.
error-not_a_backup = Plik { $file } nie jest sprawną kopią zrobioną poleceniem „alchemists backup”: to plik innego rodzaju albo jego początek jest uszkodzony.
error-backup_damaged = Kopia { $file } jest uszkodzona: została ucięta lub zmieniona po zapisaniu. Niczego nie przywrócono. Skopiuj ją ponownie albo użyj innej kopii.
error-database_not_empty = Baza { $place } zawiera już dane i pozostaje nietknięta. Przywróć kopię do nowej bazy, podając ją opcją --database.

## Tables

error-no_such_table = Nie ma takiego stołu. Sprawdź, czy link został skopiowany w całości.
    .pocket = Na tym urządzeniu nie ma takiej gry. Każda gra jest zapisana tylko tam, gdzie w nią grano, więc link jej nie przenosi.
error-newer_table = Przy tym stole grano ostatnio w nowszej wersji Alchemików, więc pozostaje nietknięty. Zaktualizuj serwer, aby go otworzyć.
    .pocket = W tę grę grano ostatnio w nowszej wersji, więc pozostaje nietknięta. Zamknij wszystkie karty z grą i otwórz ją ponownie, mając połączenie z siecią.
error-table_damaged = Zapis tego stołu jest uszkodzony. Gospodarz serwera może go przywrócić z kopii zapasowej.
error-seat_needed = Może to zrobić tylko gracz przy tym stole. Otwórz swój prywatny link.
error-not_your_seat = To miejsce należy do kogoś innego.
error-bad_seat = Każde miejsce musi mieć dokładnie jedno z pól „name”, „bot” i „open”.
error-bad_player_name = Imię ma od 1 do { $most } znaków w jednym wierszu i musi być widoczne.
error-table_full = Wszystkie miejsca przy tym stole są zajęte. Nadal możesz oglądać grę.
error-bad_title = Nazwa stołu ma od 1 do { $most } znaków w jednym wierszu i musi być widoczna.
error-standin_needs_patience = Bot z pola „standin” gra po upływie czasu na ruch, więc podaj też „patience”.
error-style_needs_bot = Pole „style” może mieć tylko bot, który zajmuje własne miejsce.
error-only_open_kept = Pole „kept_for” może mieć tylko miejsce z polem „open”.
error-seats_kept = Pozostałe miejsca są zarezerwowane dla zaproszonych osób.
error-invitation_void = To zaproszenie jest niepełne albo już nieważne. Poproś gospodarza stołu o nowe.
error-seat_taken = Ktoś już zajął to miejsce.
error-host_needed = Może to zrobić tylko gospodarz stołu.
error-key_reused = Ten Idempotency-Key posłużył już do innego żądania.
error-game_not_started = Gra zacznie się, gdy wszystkie miejsca będą zajęte.
error-game_started = Gra już się zaczęła, więc miejsc ani imion nie można zmienić. Gracz nadal może oddać swoje miejsce botowi.
error-seat_freed = Miejsce zajęte tym żądaniem zostało już zwolnione. Zajmij miejsce od nowa.
error-table_finished = Ta gra już się skończyła.
error-table_unfinished = Z tym trzeba poczekać do końca gry.
error-table_too_long = W tej grze było już za dużo cofnięć i zmian miejsc. Nadal można ją dograć do końca.
error-move_or_moves = Wyślij albo „move”, albo „moves”.
error-stale_decision = To pytanie nie jest już aktualne. Spójrz jeszcze raz na stół.
error-already_answered = Na to pytanie padła już inna odpowiedź.
error-sequence_reveals = Tylko ostatni ruch w serii może coś dobrać lub ujawnić. Nic nie zostało zagrane.
error-bot_has_seat = Na twoim miejscu gra bot. Najpierw wróć do gry.
error-nothing_to_undo = Nie ma ruchu do cofnięcia: coś zostało ujawnione albo był już ruch innej osoby.
error-nobody_replaceable = Ten stół nie ma limitu czasu, więc miejsce może przekazać botowi tylko sam gracz.
error-not_absent = Ten gracz ma jeszcze czas na odpowiedź.
error-no_such_player = „{ $who }” nie wskazuje dokładnie jednego z graczy przy tym stole: { $players }.

## The host's own bots

error-own_bot_name_taken = Jest już bot o nazwie { $name }. Nadaj swojej klasie inną nazwę.

## Game files

error-not_a_game_file = To nie jest plik zakończonej gry w Alchemików albo jest on uszkodzony.
error-game_file_too_large = Ten plik jest o wiele większy niż jakakolwiek gra.
error-several_game_files = Ten plik ZIP zawiera więcej niż jedną grę. Rozpakuj go i otwórz jedną z nich.
error-unusual_zip = Ten plik ZIP ma hasło albo jest spakowany w nietypowy sposób. Rozpakuj go i otwórz grę, która jest w środku.
error-newer_game_file = Ten plik gry ma wersję { $version }, a ten program czyta najwyżej wersję { $known }. Zaktualizuj go, aby otworzyć plik.
transcript-round = Runda { $round }
transcript-handed-over = Miejsce „{ $name }” przejmuje bot: { $bot }.
transcript-came-back = { $name } wraca do stołu.
transcript-standin = { $name } (bot)
transcript-yes = tak
transcript-no = nie
transcript-solution = Rozwiązanie
transcript-scores = Wyniki
transcript-score-parts = reputacja { $reputation }, artefakty { $artifacts }, stypendia { $grants }, złoto { $gold }, pieczęcie { $seals }
transcript-winners =
    { $count ->
        [one] Wygrywa { $names }.
       *[other] Wygrywają wspólnie: { $names }.
    }

## Hints, reviews and retries.

error-no_hints = Ten stół założono bez podpowiedzi.
error-nothing_to_hint = Nie ma teraz pytania, do którego można by dać podpowiedź.
error-reviews_busy = Właśnie trwa analiza wielu gier. Spróbuj ponownie za minutę.
error-no_such_analysis = Ta analiza nie została rozpoczęta.
error-no_such_decision = W tej chwili gry to miejsce nie miało żadnej decyzji do podjęcia.
error-retry_seats = Aby grać dalej, podaj imię dla miejsca, które ma ruch, i bota dla każdego z pozostałych.
