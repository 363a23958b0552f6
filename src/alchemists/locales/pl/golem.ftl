### The notebook's sheets for The King's Golem.

error-unknown_choice = „{ $word }” nie jest żadną z tych możliwości: { $known }.

golem-trial-mix = Mikstura
golem-trial-golem = Badanie golema
golem-trial-library = Księga z biblioteki
golem-trial-bits = { $bits } bita
golem-article-certain = Pewny.
golem-article-hedged = Bezpieczny z asekuracją na { NAME("ingredient", $ingredient, case: "acc") }. Szansa, że cały jest poprawny: { $chance }.
