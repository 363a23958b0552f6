### Why the engine refuses a move, an option or a save.

error-unknown_move = “{ $move }” is not a move.
error-bad_notation = “{ $move }” does not fit this move’s form: { $form }
error-number_needed = “{ $word }” is not a small whole number.
error-sheet_order_needed = Build this move as it is written: { $move }
error-unknown_variant = “{ $word }” is not a variant. The variants are { $known }.
error-unknown_favor = “{ $word }” is not a favor. The favors are { $known }.
error-unknown_space = “{ $word }” is not an action space. The spaces are { $known }.
error-unknown_seal = “{ $word }” is not a seal. The seals are { $known }.
error-unknown_artifact = “{ $word }” is not an artifact.
error-game_over = The game is over.
error-not_your_turn = It is not your turn.
error-not_asked = “{ $verb }” does not answer the open question. These moves do: { $verbs }.
error-not_enough_gold = This costs { $price } gold, and you have { $gold }.
error-favor_missing = { $needed ->
        [one] You hold no { NAME("favor", $favor) }.
       *[other] You do not hold { $needed } { NAME("favor", $favor) } cards.
    }
error-not_in_hand = You hold no { NAME("ingredient", $ingredient) }.
error-two_ingredients_needed = You need two different ingredients in your hand.
error-no_such_order_space = In this game the order spaces are 1 to { $highest }.
error-order_space_taken = Order space { $number } is taken.
error-space_opens_later = This space opens in round { $round }.
error-space_closed = This space is closed in the last round.
error-space_full = { $limit ->
        [one] You can take only one action here in a round.
       *[other] You can take at most { $limit } actions here in a round.
    }
error-not_enough_cubes = { $cubes ->
        [0] You have no cubes left.
       *[other] This action takes { $needed } cubes, and you have { $cubes } left.
    }
error-associate_there = You already have an Associate on this space.
error-no_cube_there = An Associate needs one of your cubes on this space.
error-not_in_row = There is no { NAME("ingredient", $ingredient) } in the row.
error-deck_empty = The ingredient deck and its discards are empty.
error-bid_too_high = At your reputation, the highest discount is { $highest }.
error-not_wanted = This adventurer does not want { NAME("potion", $potion) }.
error-potion_blocked = An earlier offer has blocked { NAME("potion", $potion) }. Only a Merchant lets you offer it.
error-price_too_low = After your discount and zone, this guarantee would pay less than { $lowest } gold.
error-not_on_sale = This artifact is not on sale.
error-on_sale_later = This artifact goes on sale in round { $round }.
error-grant_not_earned = You need your seals on { $needed } ingredients of a tile that nobody has taken.
error-no_seals_left = You have no seals left.
error-seal_missing = You have no such seal left.
error-no_theory = There is no theory about the { NAME("ingredient", $ingredient) }.
error-has_theory = There is already a theory about the { NAME("ingredient", $ingredient) }.
error-alchemical_taken = This alchemical is already in the theory about the { NAME("ingredient", $ingredient) }.
error-already_sealed = Your seal is already on this theory.
error-theory_full = This theory has no room for another seal.
error-theory_in_conflict = A theory in conflict cannot be endorsed.
error-not_your_theory = Your seal is not on this theory.
error-theory_shared = Another player’s seal is on this theory too, so its alchemical cannot be changed.
error-alchemical_in_conflict = The alchemical of a theory in conflict cannot be changed.
error-new_theory_needed = An immediate publication must be a new theory with an ingredient or an alchemical that the debunk has freed.
error-just_fell = This very theory has just fallen.
error-nothing_to_debunk = There is no theory to debunk.
error-debunk_by_aspect = You debunk as an apprentice: name an ingredient and a color.
error-debunk_by_mix = You debunk as a master: name two ingredients and a potion.
error-already_exhibited = You have already exhibited { NAME("potion", $potion) }.
error-card_already_mixed = No card may serve in both of the Thinking Cap’s mixes.
error-altar_limit = The Altar takes 1 to { $limit } gold.
error-bad_player_count = A game takes { $fewest } to { $most } players.
error-no_such_seat = There is no seat { $seat }. The seats are 0 to { $highest }.
error-bad_handicaps = Handicaps take one entry per seat. Each may set “hand”, “conference” and “debunk” to “apprentice” or “master”.
error-unknown_promo = There is no promotional card “{ $word }”. Choose from: { $known }.
error-bad_grants = There must be five grant tiles, each with 3 or 4 different ingredients and worth 1 or 2 points.
error-not_a_save = This is not a saved game of Alchemists.
error-newer_save = This game was saved in format { $version }, and this release reads formats up to { $known }. Please upgrade.
error-damaged_save = This saved game is damaged, at: { $part }
error-not_a_draft = “{ $move }” cannot be previewed: only cubes, an offer, an exhibit or a publication can.
