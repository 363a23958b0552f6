error-no_golem = This question belongs to The King’s Golem, whose games have a code of 5 letters.
reader-code-ambiguous = The official web and Android apps are reported to read this code differently. We read it as Android does.
error-reader_not_built = The reader page has not been built. Run scripts/play once, or install the package.
error-export_folder_in_use = { $folder } already holds other files. Name a new or empty folder.
error-reader_history_full = A shared history holds at most { $most } entries. This phone keeps the later ones to itself.
error-bad_reader_key = A shared game’s key is 22 to 64 letters, digits, dashes or underscores.
error-no_reader_game = This server has no such shared game.
error-newer_reader_game = This shared game was stored by a newer version of Alchemists. Upgrade the server to open it.

## Starting a game

reader-title = Card reader
reader-welcome = For playing with the box. The reader holds the secret solution and tells you what your ingredients make.
reader-back = Back
reader-variant = Variant
reader-variant-apprentice = Apprentice
reader-variant-master = Master
reader-variant-hint-apprentice = Best for a first game. A debunk shows one sign.
reader-variant-hint-master = A debunk asks whether two ingredients make a potion.
reader-with-golem = With The King’s Golem
reader-start = Start a new game
reader-have-code = Or go on with a game’s code
reader-enter-code = Enter code
reader-earlier = Go back to a game
reader-earlier-game =
    { $count ->
        [one] { $date } · { $count } entry
       *[other] { $date } · { $count } entries
    }
reader-game = Game { $code }
reader-game-running = running
reader-game-finished = finished
reader-game-delete = Delete game { $code }
reader-game-deleted =
    { $count ->
        [0] Game { $code } was deleted.
        [one] Game { $code } was deleted, with its one entry.
       *[other] Game { $code } was deleted, with its { $count } entries.
    }
reader-start-leaves = The other phones ({ $names }) stay in game { $code } until they scan the new game’s QR code.
reader-bad-link = This link is damaged, so no game was joined. Scan the QR code again, or enter the game’s code.

## The code

reader-code-title = This game’s code
reader-code-write = Write it down. It lets you carry on with this game on any other device.
reader-code-done = It is written down
reader-official = Using the official app too?
reader-official-first = Two independent public descriptions agree on how it reads this kind of code. You can still check:
reader-official-untried = We read this kind of code by one public description of that app, and have not tried it against the app itself. Check before you rely on both:
reader-official-mix = Repeat a mix that you already know
reader-official-compare = Compare on a throw-away code
reader-throw-away = A throw-away code
reader-throw-away-how = Enter this code in the official app and show its answers. They should be the same as these. Your game is not touched.
reader-throw-away-again = Try another code

## The desk

reader-kind-student = Test on a student
reader-kind-drink = Drink a potion
reader-kind-exhibit = Exhibit a potion
reader-kind-check = Check a known mix
reader-kind-sell = Sell a potion
reader-kind-aspect = Debunk a theory
reader-kind-confirm = Debunk a theory
reader-kind-library = Visit the library
reader-kind-golem = Test the golem
reader-kind-animate = Animate the golem
reader-kind-triangle = The gamemaster triangle was opened
reader-kind-answers = The answers were opened
reader-also-cap = or the Thinking Cap
reader-for-custodian = with the Custodian
reader-final-round = Final round
reader-tools = More
reader-tool-history = History
reader-tool-code = Game code
reader-tool-phones = Add a phone
reader-tool-answers = Answers
reader-tool-this-phone = This phone
reader-tool-triangle = Gamemaster triangle
reader-tool-sheets = Blank sheets
reader-tool-new = New game

## Asking

reader-pick-secret =
    { $count ->
        [one] Tap your card, in secret
       *[other] Tap your two cards, in secret
    }
reader-pick-aloud =
    { $count ->
        [one] Name an ingredient to everyone
       *[other] Name two ingredients to everyone
    }
reader-about-sell = Which potion did you offer?
reader-about-confirm = Do they make this potion?
reader-about-aspect = Which aspect’s sign?
reader-mix = Mix
reader-ask = Ask

## Results

reader-offered = Offered: { NAME("potion", $potion) }
reader-asked-aspect = The { NAME("color", $color) } aspect of { NAME("ingredient", $ingredient) }
reader-asked-confirm = Do { NAME("ingredient", $first) } and { NAME("ingredient", $second) } make { NAME("potion", $potion) }?
reader-says-confirm-yes = Yes
reader-says-confirm-no = No
reader-says-library-solar = Solar
reader-says-library-lunar = Lunar
reader-says-golem-both = Ears and chest react
reader-says-golem-ears = Only the ears react
reader-says-golem-chest = Only the chest reacts
reader-says-golem-neither = Nothing reacts
reader-says-animate-yes = The golem lives!
reader-says-animate-no = The golem does not stir
reader-then-student = From now on in this round, the student wants { $fee } gold for each test. (Not after the Thinking Cap.)
reader-then-drink-red = One of your cubes goes to the hospital. At most once a round.
reader-then-drink-green = You play last in the next round.
reader-then-drink-blue = Lose { $loss } reputation. At most once a round.
reader-then-library = This is for your eyes only. Note it now: it is not shown again before the answers.
reader-library-gone = The library answers only the one who asked.
reader-sale-was = The mix is { $potions }.
reader-guarantees-met = Guarantees met:
reader-done = Done
reader-ask-again = Mis-tapped? Strike out and redo

## History and answers

reader-history-empty = Nothing has been asked yet. Every result will be listed here.
reader-history-public = What the whole table has seen. The cards are added once you open the answers.
reader-history-open = Every result with its cards. Hold it against your notes to find a slip.
reader-history-uncover = Show the cards again
reader-strike = Strike out entry { $number }
reader-restore = Restore entry { $number }
reader-struck-now = Entry { $number } is struck out.
reader-struck = This entry is struck out.
reader-answers-ask = Is the game over?
reader-answers-warning = This shows every ingredient’s alchemical, and the cards of every mix in the history. It cannot be undone.
reader-answers-not-yet = Not yet
reader-answers-show = Show the answers
reader-answers-history = See every mix of the game
reader-answers-elsewhere = The answers have been opened on another phone.
reader-trigger-ears =
    { $big ->
        [true] The golem’s ears react to a big { NAME("color", $color) } aspect.
       *[false] The golem’s ears react to a small { NAME("color", $color) } aspect.
    }
reader-trigger-chest =
    { $big ->
        [true] The golem’s chest reacts to a big { NAME("color", $color) } aspect.
       *[false] The golem’s chest reacts to a small { NAME("color", $color) } aspect.
    }
reader-animating-pair = It is animated by { NAME("ingredient", $first) } and { NAME("ingredient", $second) }.

## Phones

reader-phones-title = Add a phone
reader-phones-scan = Scan this with another phone’s camera. The phones will share the history and the taught deck, but no secret cards until the answers.
reader-phones-scan-static = Scan this with another phone’s camera to open the same game there. Each phone keeps its own history.
    .pocket = Scan this with another phone’s camera to open the same game there. Each phone keeps its own history, since sharing one needs a server.
reader-phones-nearby = It works only on this Wi-Fi. If it does not open, let Python through the firewall of the computer that runs Alchemists.
reader-phones-link = Or send the link
reader-phones-loopback = For now, only this computer can open the reader.
reader-phones-loopback-static = Only this device can open this address. Put the reader’s folder on a web host, open it there, and enter the game’s code.
reader-try-again = Try again
reader-who = Whose phone is this?
reader-who-hint = Optional. The other phones see this name, also beside your entries in the history.
reader-phone-numbered = Phone { $number }
reader-alone = On this phone only
reader-joined-with = Joined with: { $names }
reader-phones-gone = In another game now: { $names }
reader-join-title = Join this game?
reader-join-what = This phone will give the same answers as the others, and share their history. Your cards stay secret until the answers.
reader-join-kept = Your game { $code } is kept, under “New game”.
reader-join = Join the game
reader-joined = This phone has joined game { $code }.
reader-news-left = { $name } has gone on to another game, and this phone still answers for { $code }. To follow, scan the QR code under “Add a phone” there.
reader-news-struck =
    { $noted ->
        [true] Entry { $number } ({ $action }) was struck out on another phone, so its note in your notebook is switched off.
       *[false] Entry { $number } ({ $action }) was struck out on another phone.
    }
reader-news-restored =
    { $noted ->
        [true] Entry { $number } ({ $action }) was restored on another phone, so its note in your notebook counts again.
       *[false] Entry { $number } ({ $action }) was restored on another phone.
    }
reader-news-restore = Restore it
reader-news-seen = Got it
reader-server-away = The server is out of reach. Keep playing: the phones will catch up with each other when it is back.

## This phone

reader-notebook = Notebook
reader-notebook-how = From now on, your results and everyone’s debunks can go straight into a notebook. It shows your cards, so do this only on a phone that you keep to yourself.
reader-notebook-offer = Your own phone? Take notes on it
reader-notebook-which = Write into
reader-notebook-none = No notebook
reader-notebook-new = Write into a new notebook
reader-notebook-name = Game of { $date }
reader-notebook-open = Open my notebook
reader-noting = Write results into my notebook
reader-camera = Camera
reader-camera-untaught = Photograph each of your eight ingredient cards once. From then on, the camera reads both cards of a mix at a glance.
reader-camera-taught = The camera knows your deck, in this game and the next ones.
reader-teach = Teach the camera your deck
reader-teach-again = Teach it again
reader-teach-on = Go on teaching (photos so far: { $count })
reader-teach-title = Teach the camera
reader-scan = Scan the cards instead
reader-offline = Without a network
reader-offline-ready = The reader is stored on this device. It opens and reloads with no network, and you tap the cards by hand.
reader-offline-preparing = The reader is being stored on this device…
reader-offline-insecure = While this page stays open, it needs no server for cards tapped by hand. Installing it and reloading it offline need HTTPS or localhost, which this address is not.
reader-offline-refused = While this page stays open, it needs no server for cards tapped by hand. This browser would not store it, so it cannot be reloaded offline.
reader-install = Add to the home screen
reader-install-by-menu = To install it, choose “Add to Home Screen” in the browser’s menu or under Share.

## Sheets

reader-print = Print
reader-sheets-per-page = On each page
reader-sheets-count =
    { $count ->
        [one] { $count } large sheet
       *[other] { $count } small sheets
    }
reader-sheets-picture = An empty results triangle over a deduction grid
reader-sheets-name = Name
reader-triangle-what = With this sheet, one person who is not playing can do the reader’s job without any device. Nobody else may see it.
reader-triangle-running-why = Battery running out? Print or copy the running game’s triangle, and play on.
reader-triangle-running = Lay out this game
reader-triangle-random = Lay out at random
reader-triangle-last = Show the last random one, { $code }
reader-triangle-replace = Replace the last random triangle?
reader-triangle-replaced = Only one is kept. If a game still uses the last one, write down its code first: { $code }.
reader-triangle-ask = Are you the gamemaster?
reader-triangle-warning = The triangle gives away the whole solution. The history will show that it was opened.
reader-triangle-show = Show the triangle
reader-sheet-title = Gamemaster triangle { $code }
reader-sheet-cell = { NAME("ingredient", $first) } and { NAME("ingredient", $second) }: { NAME("potion", $potion) }
reader-sheet-offered = Offered
reader-sheet-how-mix = Mix: follow the two ingredients up to where their paths meet, and show that potion.
reader-sheet-how-sell = Sale: find the mixed potion in the row of the one offered, and say only its column.
reader-sheet-how-debunk = Debunk: for an apprentice, say the sign under the ingredient. For a master, say only whether the mix is the potion named.
reader-mark-solar = solar
reader-mark-lunar = lunar
reader-mark-ears = ears react
reader-mark-chest = chest reacts
reader-mark-wakes = one of the two that animate
