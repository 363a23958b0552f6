error-unknown_bot = Nie ma bota o nazwie „{ $name }”. Dostępne boty: { $names }.
