puzzle-question = Jaki alchemon ma { NAME("ingredient", $ingredient) }?
puzzle-answer = { NAME("ingredient", $ingredient) } to { $answer }.
error-unknown_difficulty = „{ $word }” to nie poziom trudności. Wybierz jeden z: { $known }.
error-bad_puzzle = Ten link nie zawiera całej zagadki. Być może został ucięty.
error-newer_puzzle = Ta zagadka pochodzi z nowszego wydania Alchemików. Zaktualizuj program, aby ją otworzyć.
