arena-playing = Trwa gra
arena-title =
    { $games ->
        [one] { $games } partia
        [few] { $games } partie
       *[many] { $games } partii
    }, { NAME("variant", $variant) }, ziarno { $seed }
arena-points = Skąd średnio pochodzą punkty:
arena-repeat = Aby powtórzyć tę partię: { $command }
arena-column-bot = Bot
arena-column-wins = Wygrane
arena-column-share = Odsetek
arena-column-interval = Przedział 95%
arena-column-score = Średni wynik
arena-column-reputation = Reputacja
arena-column-seals = Pieczęcie
arena-column-artifacts = Artefakty
arena-column-grants = Stypendia
arena-column-gold = Złoto

error-arena_crash = Awaria bota { $bot } w partii o ziarnie { $seed }: { $reason }
error-arena_illegal = Bot { $bot } wybiera „{ $move }” w rundzie { $round } partii o ziarnie { $seed }. { $reason }
error-arena_process_died = Proces rozgrywający partię o ziarnie { $seed } nagle się zakończył.
error-arena_workers_died = Jedna z partii raz po raz wyłącza procesy klastra. Aby ją znaleźć, uruchom turniej z tym samym ziarnem bez --scheduler.
error-arena_counts = Turniej wymaga co najmniej jednej partii, a liczba procesów nie może być ujemna.
error-arena_bad_seed = „{ $seed }” nie jest ziarnem. Ziarno to liczba całkowita.
error-arena_no_scheduler = Pod adresem „{ $address }” nie odpowiada żaden planista Dask. Przykładowy adres: tcp://127.0.0.1:8786.
error-arena_scheduler_lost = Planista Dask pod adresem „{ $address }” przestał odpowiadać, więc turniej nie został dokończony. Uruchom planistę i zacznij turniej ponownie.
error-arena_render_mode = Nie ma trybu wyświetlania „{ $mode }”. Jedyny tryb to ansi.
error-arena_version = Środowisko nie ma wersji { $version }. Jego wersje to liczby 1 i 2.
error-arena_reward = Nie ma nagrody „{ $reward }”. Do wyboru: { $known }.
error-arena_action = { $action } nie jest akcją. Akcja to liczba całkowita od 0 do { $highest }.
error-arena_reset_needed = Nie trwa żadna partia. Aby ją zacząć, wywołaj reset().
error-arena_opponent_count = Środowisko wymaga od 1 do { $most } przeciwników, a podano { $given }.
error-arena_opponent = { $given } nie jest przeciwnikiem. Podaj nazwę bota lub jego klasę, aby każda partia mogła utworzyć własnego.
error-arena_vector = Potrzebna jest tablica, której ostatnia oś to obserwacja w wersji 2 (rozmiar { $observation }) lub stan (rozmiar { $state }). Podano: { $given }.
error-extra_needed = Potrzebny jest dodatek „{ $extra }”. W folderze projektu uruchom: pip install ".[{ $extra }]"
error-bot_name_form = „{ $name }” nie jest nazwą bota. Napisz moduł:Klasa, na przykład mybot:MyBot dla pliku mybot.py w tym folderze.
error-bot_not_loaded = Nie udało się wczytać bota „{ $name }”. { $reason }
error-bot_cannot_choose = „{ $name }” nie jest botem: potrzebna jest klasa z metodą choose(view).
