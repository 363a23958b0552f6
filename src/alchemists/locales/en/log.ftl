### The log. log-TYPE tells an event, with the event's fields and $name; log-cause-CAUSE is a part of a change.
### log-entry-… sums up several events, and its costs and results are drawn beside it.

log-opening = The cards are dealt and the cauldrons are lit. Everything that happens is written down here.
log-opening-midway = This game starts in the middle of the round.
log-since = Since your last move
log-taken-back = Taken back:
log-only-you = Only you see this
log-sounds = Sounds of the table
log-account-gold = How the gold came about
log-account-reputation = How the reputation came about
log-account-start = At the start
log-visitor = The { NAME("adventurer", $adventurer) } is in town

log-entry-favors = { $names } { $count ->
        [one] keeps a favor.
       *[other] each keep a favor.
    }
log-entry-cubes = { $idle ->
        [true] { $name } places no cubes.
       *[false] { $name } places cubes.
    }
log-entry-bids = { $names } { $count ->
        [one] makes a secret bid.
       *[other] make secret bids.
    }
log-entry-sellers = The bids set the order of selling: { $names }.
log-entry-sale = { $paid ->
        [true] { $name } sells { NAME("potion", $potion) } (quality: { NAME("quality", $quality) }).
       *[false] { $name } offers { NAME("potion", $potion) } and misses the guarantee (quality: { NAME("quality", $quality) }).
    }
log-entry-miss = { $name } announces { NAME("potion", $potion) }, but shows { NAME("potion", $shown) }.
log-entry-top = { $names } { $count ->
        [one] is the top alchemist.
       *[other] are the top alchemists.
    }
log-entry-unused = { $names } { $count ->
        [one] draws
       *[other] draw
    } favors for unused cubes.

log-round_started = { $adventurer ->
        [none] Round { $round } begins. { $name } has the start token.
       *[other] Round { $round } begins, and the { NAME("adventurer", $adventurer) } comes to town. { $name } has the start token.
    }
log-sealed_choice = { $choice ->
        [bid] { $name } makes a secret bid.
       *[favor] { $name } keeps a favor.
    }
log-you_kept = You keep the { NAME("favor", $favor) }.
log-order_chosen = { $name } takes order space { $number }.
log-plays_last = { $name } is paralyzed, and plays last.
log-drew = { $favors ->
        [0] { $name } draws { $ingredients ->
                [one] an ingredient
               *[other] { $ingredients } ingredients
            }.
       *[other] { $name } draws { $ingredients ->
                [0] { "" }
                [one] an ingredient and{ " " }
               *[other] { $ingredients } ingredients and{ " " }
            }{ $favors ->
                [one] a favor
               *[other] { $favors } favors
            }.
    }
log-you_drew = You draw: { $cards }.
log-reshuffled = { $deck ->
        [favors] The discarded favors are shuffled into a new deck.
       *[ingredients] The discarded ingredients are shuffled into a new deck.
    }
log-favor_played = { $space ->
        [none] { $name } plays the { NAME("favor", $favor) }.
       *[other] { $name } plays the { NAME("favor", $favor) } on “{ NAME("space", $space) }”.
    }
log-discarded = { $name } discards an ingredient.
log-you_discarded = You discard the { NAME("ingredient", $ingredient) }.
log-placed = { $cubes ->
        [one] { $name } puts a cube on “{ NAME("space", $space) }”.
       *[other] { $name } puts { $cubes } cubes on “{ NAME("space", $space) }”.
    }
log-declared = { $unused ->
        [0] { $name } has placed every cube.
        [one] { $name } leaves one cube unused.
       *[other] { $name } leaves { $unused } cubes unused.
    }
log-declined = { $lacks ->
        [none] { $name } declines “{ NAME("space", $space) }”.
       *[other] { $name } has to give up “{ NAME("space", $space) }”: { $lacks ->
                [card] no ingredient is left
                [cards] it takes two different ingredients
                [artifact] the shop is sold out
                [theory] there is no theory on the board
                [seal] no seal is left
                [subject] no theory can be published or endorsed
                [buyer] earlier offers have blocked all three potions
                [supply] the row and the deck are empty
                [potion] every potion is already shown
               *[gold] not enough gold
            }.
    }
log-passed = { $extra ->
        [immediate_publication] { $name } does not publish at once.
       *[other] { $name } does not use the { NAME("artifact", $extra) }.
    }
log-took = { $name } takes the { NAME("ingredient", $ingredient) } from the row.
log-row_cleared = The rest of the row is discarded: { $cards }.
log-transmuted = { $name } transmutes an ingredient.
log-gold_changed = { $way ->
        [loss] { $name } pays { $count } gold ({ $reasons }).
       *[gain] { $name } gains { $count } gold ({ $reasons }).
    }
log-reputation_changed = { $way ->
        [loss] { $name } loses { $count } reputation ({ $reasons }).
        [none] { $name } loses no reputation ({ $reasons }).
       *[gain] { $name } gains { $count } reputation ({ $reasons }).
    }
log-bids_opened = The bids are opened. In the order of selling: { $bids }.
log-bid = { $name }, with a discount of { $discount } and { $smileys ->
        [one] one smiley
       *[other] { $smileys } smileys
    }
log-offered = { $name } offers { NAME("potion", $potion) } for { $price } gold, with the guarantee “{ NAME("quality", $guarantee) }”.
log-mixed = { $space ->
        [sell] { $name } mixes for the buyer. The quality is “{ NAME("quality", $quality) }”.
        [student] { $name } gives the student { NAME("potion", $potion) }.
        [exhibit] { $name } shows the audience { NAME("potion", $potion) }.
        [none] { $name } thinks a mix through: it makes { NAME("potion", $potion) }.
       *[drink] { $name } drinks { NAME("potion", $potion) }.
    }
log-you_mixed = You mixed the { NAME("ingredient", $first) } with the { NAME("ingredient", $second) }.
log-you_got_back = The { NAME("ingredient", $ingredient) } stays in your hand.
log-sale_settled = { $paid ->
        [true] The mix counts as “{ NAME("quality", $counted) }”, so the guarantee is met.
       *[false] The mix counts as “{ NAME("quality", $counted) }”, short of the guarantee: no pay.
    }
log-student_fell_ill = The student falls ill, and wants gold for further tests in this round.
log-paralyzed = { $name } is paralyzed, and will play last in the next round.
log-poisoned = { $name } is poisoned: a cube goes to the hospital.
log-bought = { $name } buys the { NAME("artifact", $artifact) }.
log-artifact_used = { $name } uses the { NAME("artifact", $artifact) }.
log-you_saw = You see that { $mixer } used the { NAME("ingredient", $ingredient) }.
log-published = { $immediate ->
        [true] { $name } at once publishes a theory about the { NAME("ingredient", $ingredient) }.
       *[false] { $name } publishes a theory about the { NAME("ingredient", $ingredient) }.
    }
log-endorsed = { $name } endorses the theory about the { NAME("ingredient", $ingredient) }.
log-revised = { $changed ->
        [true] { $name } gives the theory about the { NAME("ingredient", $ingredient) } another alchemical, and seals it anew.
       *[false] { $name } seals the theory about the { NAME("ingredient", $ingredient) } anew.
    }
log-you_sealed = You put a { NAME("seal", $kind) } on it.
log-grant_won = { $name } wins grant { $tile }, worth { $points ->
        [one] one point
       *[other] { $points } points
    }.
log-aspect_shown = { $verdict ->
        [falls] { $name } shows that the { NAME("ingredient", $ingredient) } has a { NAME("color", $color) } { NAME("sign", $sign) }, against its theory.
       *[failure] { $name } challenges the { NAME("ingredient", $ingredient) }, but it has a { NAME("color", $color) } { NAME("sign", $sign) }, just as its theory says.
    }
log-mix_answered =
    { $name } asks whether the { NAME("ingredient", $first) } and the { NAME("ingredient", $second) } make { NAME("potion", $potion) }. { $answer ->
        [true] They do.
       *[false] They do not.
    } { $verdict ->
        [falls] That debunks a theory.
        [conflict] Their theories are now in conflict.
       *[failure] That proves nothing.
    }
log-theory_fell = The theory about the { NAME("ingredient", $ingredient) } falls through its { NAME("color", $color) } aspect. On it: { $seals }.
log-conflict_ended = The conflict between the { NAME("ingredient", $first) } and the { NAME("ingredient", $second) } is over.
log-exhibit_announced = { $name } announces { NAME("potion", $potion) }.
log-exhibited = { $success ->
        [true] The exhibit is a success.
       *[false] That is not the potion announced.
    }
log-cards_set_aside = { $count ->
        [one] { $name } sets an ingredient aside.
       *[other] { $name } sets { $count } ingredients aside.
    }
log-conference_held = The conference meets. { $seals }.
log-seals-brought = { $name } brings { $count ->
        [0] no seal
        [one] one seal
       *[other] { $count } seals
    }
log-artifacts_left = Unsold artifacts leave the game: { $artifacts }.
log-cubes_unused = { $name } is rewarded for { $cubes } unused cubes.
log-game_ended = { $count ->
        [one] The game is over. { $winners } wins.
       *[other] The game is over. { $winners } share the victory.
    }

log-seat_taken = { $name } takes a seat.
log-undone = { $name } takes a move back.
log-handed_over = { $by ->
        [clock] { $name } has run out of time, so a bot plays the seat for now: { $bot }.
        [host] { $name } is away, so the table’s creator puts a bot in the seat: { $bot }.
       *[player] { $name } hands the seat to a bot: { $bot }.
    }
log-came_back = { $name } is back at the table.
log-link_reissued = Whoever runs the server has issued a new private link for { $name }. The old one no longer works.
log-bot_failed = The bot in the seat of { $name } gives no answer, so a simple move is played for it.
log-rematch_made = { $name } proposes a rematch.

log-cause-order_space = order space
log-cause-transmutation = transmutation
log-cause-sale = sale
log-cause-neutral_sale = selling a neutral potion
log-cause-wrong_sign_sale = selling the wrong sign
log-cause-purchase = purchase
log-cause-publication = publication
log-cause-bank_fee = publisher’s fee
log-cause-endorsement = endorsement
log-cause-grant = grant
log-cause-debunk = debunk
log-cause-failed_debunk = failed debunk
log-cause-fallen_seal = seal on a fallen theory
log-cause-student = student’s fee
log-cause-insanity = insanity
log-cause-first_exhibit = first to show it
log-cause-both_signs = both signs of a color
log-cause-missed_exhibit = missed exhibit
log-cause-conference = conference
log-cause-top_alchemist = top alchemist
log-cause-zone = { NAME("zone", $name) }
log-cause-floor = end of the track
log-cause-favor = { NAME("favor", $name) }
log-cause-artifact = { NAME("artifact", $name) }
