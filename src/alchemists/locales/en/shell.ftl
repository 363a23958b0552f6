### What every page has: the header, the menu, common controls, and the spoken names of pieces.

shell-name = Alchemists
shell-unsupported = This browser is too old for Alchemists: update it, or use Safari 16.4 (iOS 16.4), Chrome 111, Firefox 121 or anything newer.
shell-skip = Skip to the content
shell-menu = Menu
shell-pages = Pages
shell-page-home = Home
shell-page-learn = Learn
shell-page-friends = Play with friends
shell-page-reader = Card reader
shell-page-notebook = Notebook
shell-page-things = My things
shell-language = Language
shell-switch-language = PL – polski
shell-language-en = English
shell-language-pl = Polski
shell-theme = Colors
shell-theme-auto = Automatic
shell-theme-light = Day
shell-theme-dark = Night
shell-unofficial = An unofficial edition of Alchemists, the board game by Matúš Kotry, published by Czech Games Edition.
shell-credits = Icons by Lorc, Delapouite and others at game-icons.net, recolored, under CC BY 3.0. Alegreya fonts under the SIL Open Font License.

shell-close = Close
shell-undo = Undo
shell-dismiss = Hide this notice
shell-cancel = Cancel
shell-loading = One moment…
shell-explain = Explain
shell-explain-this = Explain: { $title }
shell-qr = QR code of the link
shell-copy = Copy
shell-copied = Copied
shell-copy-by-hand = This browser does not let the page copy. The text is selected, so you can copy it yourself.
shell-storage-newer = A newer version of Alchemists saved data in this browser. It is left untouched, and what you change here lasts only until you close the page.
shell-storage-unsaved = This browser’s storage is full or blocked. What you change lasts only until you close the page.
shell-storage-damaged = Something that this browser kept was damaged, and has been set aside. All the rest is still here.
shell-unexpected = Something went wrong: { $detail }
error-server_away = The server is not answering. Check that it is running and that you are connected, then try again.
    .pocket = Part of the game has not been downloaded yet. Connect to the network, and try again.
error-server_refused = The server refused the request (status { $status }).

piece-alchemical = alchemical: { $red }, { $green }, { $blue }
piece-color = { NAME("color", $color) }
piece-aspect = { NAME("color", $color) } { NAME("sign", $sign) }
piece-sized-aspect =
    { $big ->
        [true] big { NAME("color", $color) } { NAME("sign", $sign) }
       *[false] small { NAME("color", $color) } { NAME("sign", $sign) }
    }
piece-potion = { NAME("potion", $potion) } ({ NAME("color", $color) } { NAME("sign", $sign) })
piece-cauldron = a bubbling cauldron
piece-card-face-down = face-down card
piece-seal-face-down = face-down seal
piece-owned = { $piece } ({ $owner })
piece-cube = cube ({ $owner })
piece-cube-place = place for a cube
piece-seat-0 = amber crown
piece-seat-1 = purple bolt
piece-seat-2 = white tower
piece-seat-3 = black keyhole
piece-token-gold = gold
piece-token-reputation = reputation
piece-token-points = victory points
piece-amount-gold = { $figure } gold
piece-amount-reputation = { $figure } reputation
piece-amount-points =
    { $count ->
        [one] { $figure } victory point
       *[other] { $figure } victory points
    }
