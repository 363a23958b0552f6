## What an alert says

alerts-turn = { $name }, twój ruch
alerts-reminder =
    { $unit ->
        [hours] { $name }, na ruch masz jeszcze około { $count } godzin
       *[minutes]
            { $count ->
                [one] { $name }, na ruch masz jeszcze około minuty
                [few] { $name }, na ruch masz jeszcze około { $count } minut
               *[many] { $name }, na ruch masz jeszcze około { $count } minut
            }
    }
alerts-standin = { $name }, do twojego powrotu gra za ciebie bot
alerts-rivals = Przy stole: { $names }
alerts-test-title = Powiadomienia działają
alerts-test-body = Tak dowiesz się, że pora na twój ruch.

## Switching them on

alerts-switch = Powiadomienie, gdy mój ruch, także przy zamkniętej przeglądarce
alerts-about = Dotyczy wszystkich twoich stołów na tym urządzeniu.
alerts-test = Wyślij próbne
alerts-sending = Chwileczkę. Jeśli przeglądarka zapyta, zezwól na powiadomienia.
alerts-sent = Próbne powiadomienie jest w drodze. Jeśli nie dotrze, sprawdź ustawienia powiadomień urządzenia i tryb „Nie przeszkadzać”.
alerts-missing-install = iPhone i iPad pokazują powiadomienia tylko z aplikacji na ekranie początkowym. Wybierz „Udostępnij”, potem „Do ekranu początkowego”, i włącz powiadomienia w tej aplikacji. Na początku jest pusta, więc najpierw zapisz tutaj swoje rzeczy w pliku, a potem otwórz go w niej.
alerts-missing-ios = Powiadomienia wymagają systemu iOS lub iPadOS 16.4 albo nowszego, z wyłączonym trybem blokady.
alerts-missing-browser = Ta przeglądarka nie odbiera powiadomień, gdy jest zamknięta. Jeśli strona otworzyła się w innej aplikacji lub w oknie prywatnym, otwórz ją w zwykłym oknie.
error-worker_refused = Przeglądarka nie pozwala zapisać tej części strony, która odbiera powiadomienia. Tak bywa w oknie prywatnym albo gdy dane witryn są zablokowane.
error-notifications_unanswered = Przeglądarka nie dostała zgody na powiadomienia. Włącz je jeszcze raz i wybierz „Zezwól”.
error-notifications_blocked = Przeglądarka blokuje powiadomienia z tej strony. Możesz na nie zezwolić w jej ustawieniach, a dla zainstalowanej aplikacji w ustawieniach urządzenia. W oknie prywatnym nie działają.
error-push_unavailable = Przeglądarce nie udało się połączyć z usługą powiadomień jej producenta. Sprawdź połączenie. Brave i niektóre inne mają ją wyłączoną w ustawieniach prywatności.
error-push_host_unlisted = Ten serwer nie wysyła niczego do { $host }, czyli usługi powiadomień tej przeglądarki. Osoba, która go prowadzi, może ją dodać opcją --push-host.
error-push_silent = Serwer nie połączył się z usługą powiadomień tej przeglądarki. Być może nie ma dostępu do internetu.
error-push_refused = Usługa powiadomień tej przeglądarki odrzuciła wiadomość (kod { $status }). Spróbuj później.
error-subscription_gone = Usługa powiadomień już nie zna tej przeglądarki. Włącz powiadomienia jeszcze raz.
error-bad_subscription = To nie jest subskrypcja powiadomień: jej adres lub klucz jest nieprawidłowy.
error-bad_push_host = „{ $host }” nie jest nazwą hosta. Podaj nazwę, na przykład push.example.org, w razie potrzeby z portem i bez ścieżki.
