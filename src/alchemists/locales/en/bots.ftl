error-unknown_bot = There is no bot called “{ $name }”. The bots are: { $names }.
