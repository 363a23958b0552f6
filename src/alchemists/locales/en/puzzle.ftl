puzzle-question = Which alchemical is the { NAME("ingredient", $ingredient) }?
puzzle-answer = The { NAME("ingredient", $ingredient) } is { $answer }.
error-unknown_difficulty = “{ $word }” is not a difficulty. Choose one of: { $known }.
error-bad_puzzle = This link does not hold a whole puzzle. Perhaps part of it was cut off.
error-newer_puzzle = This puzzle was made by a newer release of Alchemists. Update to open it.
