### The game screen: the board, the players, the curtain and the revelation.

table-round = Round { $round } of { $rounds }
table-round-short = Round { $round }
table-phase-setup = Setting up
table-phase-order = Play order
table-phase-declare = Placing cubes
table-phase-actions = Taking actions
table-phase-over = Final scores
table-undo = Undo
table-undo-open = Take back your last move
table-undo-closed = Nothing to take back: a move is final once it reveals something or another person has moved
table-panes = Parts of the table
table-pane-board = Board
table-pane-theories = Theories
table-pane-notebook = Notebook
table-pane-log = Log
table-news = { $count } since your last move
table-notebook-none = Spectators have no notebook.
table-notebook-covered = The notebook is behind the curtain.
table-pace = Pace of the others’ moves
table-pace-slow = Slow
table-pace-usual = Usual
table-pace-fast = Fast
table-pace-instant = Instant
table-skip = Skip
table-continue = Continue
table-retry = Try again
table-your-result = See what you have found

table-count-ingredients = { $count ->
        [one] { $count } ingredient
       *[other] { $count } ingredients
    }
table-count-favors = { $count ->
        [one] { $count } favor
       *[other] { $count } favors
    }
table-count-seals = { $count ->
        [one] { $count } seal
       *[other] { $count } seals
    }
table-count-cubes = { $count ->
        [one] { $count } free cube
       *[other] { $count } free cubes
    }
table-count-smileys = { $count ->
        [one] { $count } smiley
       *[other] { $count } smileys
    }
table-count-set-aside = Ingredients set aside: { $count }.
table-points-vary = victory points that depend on the game

table-hand = Your hand
table-your-favors = Your favors
table-your-seals = Your seals
table-no-ingredients = No ingredients in hand
table-set-aside = Set aside:

table-board = Board
table-order = Play order
table-order-space = Order space { $number }
table-paralysis-space = Paralysis space
table-spaces = Action spaces, in the order in which they resolve
table-queue = Cubes, in the order of acting
table-cube-costs = cubes for each action: { $costs }
table-from-round = from round { $round }
table-discount = discount of { $discount }
table-gist-forage = Take an ingredient from the row or the deck
table-gist-sell = Brew what the adventurer wants, for gold
table-gist-buy = Spend gold on powers and points
table-gist-exhibit = Show the potions that you can make
table-gist-transmute = Turn an ingredient into gold
table-gist-custodian = Drink before the selling
table-gist-debunk = Prove a theory wrong for reputation
table-gist-publish = Stake a seal on what you know
table-gist-student = Experiment at no risk to yourself
table-gist-student-ill = The student is ill: a test costs { $student_fee } gold
table-gist-drink = Experiment for free, at your own risk
table-row-empty = The row is gone for this round
table-deck = Ingredient deck
table-piles = Cards in the deck: { $deck }. Discarded: { $discards }.
table-wants = The { NAME("adventurer", $adventurer) } wants { $potions }.
table-next-wants = In the next round, the { NAME("adventurer", $adventurer) } will want { $potions }.
table-next = next round
table-blocked = Blocked by earlier offers: { $potions }.
table-artifacts = Artifacts
table-all-artifacts = Read all the artifacts, with those of later rounds
table-on-sale = On sale now
table-on-sale-from = On sale from round { $round }
table-sold-out = Sold out

table-theories = Theories
table-no-theory = Nobody has published a theory about it.
table-seal-of = { $name }: { $seal }.
table-in-conflict = In conflict with the theory about the { $others }.
table-fell-earlier = This theory fell in round { $round }, through its { NAME("color", $color) } aspect.
table-grants = Grants
table-grant = Grant { $tile }
table-stand-in = stand-in tile
table-conference = Conference, round { $round }
table-seals-or-more = { $count } or more seals
table-reputation = Reputation

table-players = Players
table-you = (you)
table-to-act = is to move
table-start-token = start token
table-has-start-token = Holds the start token, and is the first to choose an order space.
table-cubes-free = Cubes not in use: { $count }.
table-in-hospital = One cube is in the hospital for this round.
table-poisoned = Poisoned: one cube will miss the next round.
table-paralyzed-next = Paralyzed: plays last in the next round.
table-handicap = Opening hand: { NAME("variant", $hand) }. Conferences: { NAME("variant", $conference) }. Debunking: { NAME("variant", $debunk) }.
table-results = Potions mixed
table-sale-result = Offered in round { $round }; the mix: { NAME("quality", $quality) }
table-taken = Taken from the row, and still in hand
table-used = Used in this round

table-curtain = The curtain is drawn
table-curtain-for = Pass the device: { $name } is next
table-curtain-hint = Hands, notebooks and private notes stay hidden until their owner looks.
table-curtain-others = Someone else wants to look
table-lift = I am { $name }
table-next-up = { $name } is next
table-cover = Draw the curtain
table-cover-hint = Look at your cards and mark your notebook, then hide them and pass the device on.

table-verdict-falls = Debunked!
table-verdict-conflict = A conflict!
table-verdict-failure = Nothing is proved
table-over = The game is over
table-revelation = The truth comes out
table-winners = { $count ->
        [one] { $names } wins!
       *[other] { $names } share the victory!
    }
table-unpublished = no theory
table-claimed = the theory:
table-theory-right = right
table-theory-wrong = wrong:
table-scores = Final scores
table-score-reputation = Reputation
table-score-artifacts = Artifacts
table-score-grants = Grants
table-score-gold = Gold
table-score-seals = Seals
table-score-total = Total
table-gold-left = { $count } gold left
table-log = Log
