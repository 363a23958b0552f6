error-unknown_bot = Nie ma bota o nazwie „{ $name }”. Dostępne boty: { $names }.
error-unknown_style = Nie ma stylu o nazwie „{ $style }”. Dostępne style: { $styles }.
error-bot_has_no_style = Bot „{ $name }” nie może mieć stylu. Mogą go mieć: { $names }.
error-bad_budget = Limit symulacji lub sekund dla bota musi być liczbą większą od 0.
