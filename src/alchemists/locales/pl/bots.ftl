error-unknown_bot = Nie ma bota o nazwie „{ $name }”. Dostępne boty: { $names }.
error-bad_budget = Limit symulacji lub sekund dla bota musi być liczbą większą od 0.
