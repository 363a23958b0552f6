error-unknown_bot = There is no bot called “{ $name }”. The bots are: { $names }.
error-bad_budget = A bot’s budget of playouts or seconds must be a number above 0.
