### The home page.

home-tagline = Mix ingredients, work out their secrets, and publish your theories before your rivals do.
home-stir = Stir the cauldron
home-alone = Play alone
home-alone-terms =
    { $rivals ->
        [one] One bot ({ $bot }), { NAME("variant", $variant) }
       *[other] { $rivals } bots ({ $bot }), { NAME("variant", $variant) }
    }
home-rivals = Number of bots

home-door-learn = Learn
home-newcomer = New to the game? Take the lesson
home-about-learn = A short lesson, a guided game, the rules and puzzles.
home-door-friends = Play with friends
home-about-friends = By link or on one device, in an evening or over days.
    .pocket = Two to four of you on this device, with bots if you like.
home-door-reader = I have the box
home-about-reader = A card reader for the game on your real table.
home-door-notebook = Notebook
home-about-notebook = Keeps your results, deduces from them and catches slips.
home-open-file = Open a downloaded game

home-resume = Your games
home-past = Past games ({ $count })
home-turns =
    { $turns ->
        [one] Your turn
       *[other] Your turn at { $turns } tables
    }
home-to-move = Waiting for { $names }
home-won =
    { $count ->
        [one] { $names } wins
       *[other] { $names } share the win
    }
home-gone = The server no longer has this table, or cannot open it.
    .pocket = This device no longer has this game, or cannot open it.
home-forget = Remove from this device
home-forget-title = Remove this game from the list?
home-forget-about = The table stays on the server, but this device gives up its key. Only your private link, or a saved file of your things, can bring you back to your seat.
    .pocket = The game is deleted from this device. Only a saved file of your things can bring it back.
home-forget-one = Or remove just one seat, and keep the others:
home-forget-seat = Remove only { $name }
home-seat = seat { $number }
home-forgot = The game is removed from this device.
home-forgot-seat = Removed from this device: { $name }.
home-stale = This is how they stood when the server last answered.
    .pocket = This is how they stood when you last looked.
home-unheard = A game of yours
