### The notebook's sheets for The King's Golem.

error-unknown_choice = “{ $word }” is not one of these: { $known }.

golem-trial-mix = Mix
golem-trial-golem = Golem test
golem-trial-library = Library book
golem-trial-bits = { $bits } bits
golem-article-certain = Certain.
golem-article-hedged = Safe with a hedge on the { NAME("ingredient", $ingredient) }. All right with a chance of { $chance }.
