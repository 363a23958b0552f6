pocket-exported = Zapisano { $megabytes } MB w { $folder }. Umieść ten folder na dowolnym serwerze WWW z HTTPS i otwórz jego adres.
pocket-arriving = Pobieram grę, tylko ten jeden raz: { $loaded } z { $total } MB.
pocket-stopped = Pobieranie się zatrzymało. Ruszy samo, gdy wróci połączenie, a jeśli nie, odśwież stronę.

error-python_failed = Nie udało się uruchomić gry. Zamknij inne karty i odśwież stronę, mając połączenie z siecią. Jeśli to nie pomoże, zaktualizuj przeglądarkę.
error-storage_full = Na tym urządzeniu zabrakło miejsca, więc tego nie zapisano. Zwolnij trochę miejsca i spróbuj ponownie.
error-storage_blocked = Ta przeglądarka nie pozwala grze niczego zapisać, więc tego nie wykonano. Zezwól tej stronie na przechowywanie danych albo wyjdź z trybu prywatnego.
error-storage_newer = Twoje gry zapisała nowsza wersja, więc pozostają nietknięte. Zamknij wszystkie karty z grą i otwórz ją ponownie, mając połączenie z siecią.

pocket-offline-ready = Cała gra jest zapisana na tym urządzeniu i działa bez sieci. Zanim zagrasz, dodaj ją do ekranu głównego, aby przeglądarka zachowała ją i twoje rozgrywki.
pocket-offline-insecure = Ten adres nie zaczyna się od https, więc przeglądarka nie zapisze gry do użytku bez sieci. Twoje rozgrywki i tak są zapisywane.
pocket-offline-refused = Przeglądarka nie zapisała gry, więc do jej otwarcia potrzebna jest sieć. Sprawdź, czy jest wolne miejsce i czy to nie okno prywatne.
pocket-no-invitations = Zaproszenie kogoś na innym urządzeniu wymaga serwera, a to wydanie działa tylko na tym urządzeniu.
pocket-no-camera = Odczytywanie kart aparatem wymaga serwera, a to wydanie działa tylko na tym urządzeniu.

things-count-games =
    { $count ->
        [one] 1 gra zapisana na tym urządzeniu
        [few] { $count } gry zapisane na tym urządzeniu
       *[many] { $count } gier zapisanych na tym urządzeniu
    }
error-things_in_play = Jedna z tych gier toczy się w innej karcie. Zamknij ją i otwórz plik ponownie.
