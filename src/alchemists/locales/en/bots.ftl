error-unknown_bot = There is no bot called “{ $name }”. The bots are: { $names }.
error-unknown_style = There is no style called “{ $style }”. The styles are: { $styles }.
error-bot_has_no_style = The bot “{ $name }” cannot have a style. These can: { $names }.
error-bad_budget = A bot’s budget of playouts or seconds must be a number above 0.
