### Making a table, inviting, and all that happens at a table beside the game itself.

friends-default-name = Alchemist
friends-open-seat = Open seat
friends-bot-random = Random
friends-bot-novice = Novice
friends-bot-adept = Adept
friends-bot-magister = Magister
friends-nickname-0 = Fizz
friends-nickname-1 = Soot
friends-nickname-2 = Quill
friends-nickname-3 = Cinder
friends-strength-random = Plays any legal move, with no plan at all.
friends-strength-novice = Draws only a beginner’s conclusions. A fair first opponent.
friends-strength-adept = Deduces exactly and uses the whole game.
friends-strength-magister = Thinks ahead for a moment before it moves. The strongest.
friends-which-bot = Bot’s strength
friends-style-bold = Bold
    .about = Publishes early and often, even on half a proof.
friends-style-merchant = Merchant
    .about = Rarely lets an adventurer leave without a potion.
friends-style-skeptic = Skeptic
    .about = Attacks any theory that looks shaky, even at a risk.
friends-style-bluffer = Bluffer
    .about = Seals theories that it doubts. Don’t take its word.
friends-style-random = A surprise
    .about = One that no other bot at the table has.
friends-style-none = None
    .about = Plays for the points alone.
friends-which-style = Bot’s character

friends-new-about = Invite friends by a link, share this screen, add bots, or mix all three. Nobody needs an account.
    .pocket = Share this screen with friends, add bots, or both.
friends-seat-number = Seat { $number }
friends-who = Who sits here
friends-kind-here = On this device
friends-kind-open = Invited by link
friends-kind-bot = Bot
friends-open-hint = You get a link and a QR code to share. Whoever opens it types their own name.
friends-name = Name
friends-your-name = Your name
friends-add-seat = Add a seat
friends-remove-seat = Remove this seat
friends-help-and-handicaps = Notebook help and handicaps
friends-handicaps = Handicaps
friends-help = Notebook help
friends-handicap-hand = Starting ingredients
friends-handicap-conference = Conference thresholds
friends-handicap-debunk = Way of debunking
friends-as-table = As the whole table
friends-variant = Variant
friends-about-apprentice = Best for a first game: more ingredients to start with, milder conferences and simple debunking.
friends-about-master = Fewer ingredients to start with, stricter conferences, and debunking by experiment.
friends-more-options = More options
friends-first = Who starts
friends-first-random = Drawn at random
friends-patience = How long to wait for a move
friends-patience-hint = After that, you may seat a bot for the absent player until they come back.
friends-patience-endless = Without limit
friends-auto-standin = A bot steps in when time runs out
friends-auto-standin-hint = It plays for the absent player, without anyone asking, until they take their seat back.
friends-title = Table’s title (optional)
friends-keep-for = Keep it for (optional)
friends-keep-hint = You get a personal invitation to send. Nobody can take the seat without it.
friends-make-and-invite = Make the table and invite
friends-start = Start the game

friends-publisher = Add the Publisher, a promotional favor
friends-publisher-told = With the Publisher, a promotional favor.
friends-grants = Grant tiles
friends-grants-stand-in = These stand in for the printed tiles: we read the ingredients from a photograph, and guessed the points. If you own the box, copy yours once.
friends-grants-own = Your own tiles, remembered on this device.
friends-grants-edit = Edit the tiles
friends-grants-how = For each tile in your box, tap its ingredients and choose its victory points.
friends-grant-tile = Tile { $number }
friends-grant-points = Victory points
friends-grant-size = A tile has 3 or 4 ingredients.
friends-grants-reset = Use the stand-ins
friends-grants-save = Remember these
friends-grants-unsaved = You began to change the tiles. The changes count once you finish them and tap “Remember these”.
friends-grants-discard = Discard the changes

friends-lobby-title = Waiting for players
friends-invited = You are invited to a game
friends-lobby-waiting =
    { $open ->
        [one] The game starts as soon as the last open seat is taken.
       *[other] The game starts as soon as the { $open } open seats are taken.
    }
friends-join = Join the table
friends-invite = Invite your friends
friends-take-seat = Take a seat
friends-add-here = Seat someone on this device
friends-seat-bot = Seat a bot
friends-has-help = Notebook: { $level }
friends-differs-hand = starting ingredients of the { NAME("variant", $variant) }
friends-differs-conference = conferences of the { NAME("variant", $variant) }
friends-differs-debunk = debunking of the { NAME("variant", $variant) }
friends-patience-told = The table’s creator may seat a bot for anyone who keeps the others waiting for { $time }. They can always come back.
friends-standin-told = Each move has { $time }. After that, a bot plays for the absent player until they take their seat back.
friends-keep = Keep for a friend
friends-keep-confirm = Keep the seat
friends-release = Open it to anyone
friends-kept = Kept for { $name }
friends-kept-invitation = Invitation
friends-kept-link = Invitation for { $name }
friends-kept-about = Only this invitation takes the seat, so send it to your friend alone.
friends-kept-hint = This link does not take a kept seat. Each of those has its own invitation, in the list of seats.
friends-kept-yours = A seat is kept for you, { $name }.
friends-all-kept = The seats that are left are kept for invited friends. If one is yours, ask the table’s creator for your invitation. Otherwise, you can watch once the game starts.
friends-rename = Change name
friends-rename-confirm = Save the name
friends-leave = Leave
friends-leave-title = Leave the table?
friends-leave-confirm = Leave the table
friends-free = Free the seat
friends-free-title = Free this seat?
friends-free-about = { $name } leaves the table. Anyone with the table’s link can then take the seat.
friends-seat-gone = A seat of this device was given up, or freed by the table’s creator. Its private link no longer works.
friends-just-taken-title = The seat is taken
friends-just-taken = { $name } has just taken this seat, so no bot is needed there.
friends-full = The table is full, so you are watching.
friends-way-back = I am a player
friends-way-back-title = Getting back to your seat
friends-way-back-how = Open this table in the browser in which you joined, or open your private link here. That browser has the link in the table’s menu.
friends-way-back-lost = If both are lost, ask whoever runs the server for a new private link. Your cards and notebook are kept.

friends-table-link = Link to the table
friends-reach-lan = This link works only on the same Wi-Fi as the computer that runs the game.
friends-reach-loopback = Only this computer can reach the game now, so there is no link to share.
friends-internet-link = How to play over the internet
friends-private-title = The key to your seat
friends-private-link = Private link
friends-private-link-here = Private link, for now only for this computer
friends-private-about = This browser remembers your seat, but may forget it: Safari and iPhones can after a week without a visit. The private link opens it on any device, so keep it somewhere safe. It is in the menu too.
friends-private-warning = Do not send it to the others: whoever has it sees your cards and can move for you.
friends-private-title-creator = Your own key to this table
friends-private-about-creator =
    { $seats ->
        [0] The private link makes you this table’s creator on any other device.
        [one] The private link opens your seat on any other device, with your rights as the table’s creator.
       *[other] The private link opens all of this device’s seats on any other, with your rights as the table’s creator.
    } A browser may forget them, so keep the link somewhere safe. It is in the game’s menu too.
friends-private-warning-creator = Do not send it to the others: whoever has it can free their seats and seat bots.
friends-private-keep = Keep your private link
friends-got-it = Got it
friends-spectator-link = Spectator link
friends-spectator-about = Anyone with this link can watch. They see only what lies open on the table.
friends-no-table = This table cannot be opened
friends-bad-link = This key no longer opens a seat
friends-bad-link-advice = The private link is incomplete, a new one has been issued, or the seat was freed before the game began. If the seat is still yours, whoever runs the server can issue another link.
friends-go-on-without = Go on without it
friends-go-home = To the home page

friends-reconnecting = The connection is lost. Reconnecting… No move is lost.
friends-your-turn = Your turn
friends-round = Round { $round }
friends-game-over = Game over
friends-sound = Play a sound on my turn
friends-notify = Notify me on my turn, while a tab is open
friends-notify-missing-address = This browser offers no notifications at this address; they need HTTPS. The tab’s title and the sound still work.
friends-notify-missing-iphone = An iPhone or iPad shows only notifications that a server sends, and this edition has none. The sound works while the game is on the screen.
friends-notify-missing-browser = This browser offers no notifications. The tab’s title and the sound still work.
friends-nudge = Send a “your turn” message
friends-nudge-label = Paste this into your chat
friends-nudge-text =
    { $count ->
        [one] { $names }, it’s your turn in Alchemists (round { $round }): { $link }
       *[other] { $names }, we are waiting for your moves in Alchemists (round { $round }): { $link }
    }
friends-share = Share…

friends-hand-over = Let a bot play for me
friends-hand-over-title = Give the seat to a bot?
friends-hand-over-confirm = Give it to the bot
friends-hand-over-own = The bot plays on with your cards and knows what you know. Everyone is told, and you can take the seat back at any time.
friends-hand-over-absent = A bot plays on until { $name } comes back. Everyone is told, and you see none of that seat’s cards.
friends-hand-over-open = The bot takes this open seat for the whole game.
friends-standin = A bot ({ $bot }) is playing for { $name }.
friends-played-by = Bot: { $bot }
friends-take-back = Take the seat back
friends-absent = { $name } has not moved in the agreed time.
friends-time-own = Your time:
friends-time-of = Time for { $names }:
friends-time-listed = Time to move: { $time }
friends-time-until = until { $moment }
friends-time-left = { $time } left
friends-time-up = none left
friends-time-then-bot = { $time }, then a bot
friends-rematch = Rematch
friends-rematch-waiting = A rematch has begun.
friends-rematch-go = Go to the rematch
friends-replay = Replay and review
friends-download = Download the game

friends-internet-title = Playing over the internet
friends-internet-about = The game runs on one computer. Friends elsewhere need a public address that leads to it; they install nothing.
friends-internet-evening = For an evening: a tunnel
friends-step-install = On the computer that runs the game, install a tunnel program. These steps use Cloudflare’s free cloudflared, which needs no account; others work alike.
friends-step-tunnel = Open a second terminal window, start the tunnel there and leave it running. It prints an address that ends in trycloudflare.com.
friends-step-restart = In the first window, stop the game with Ctrl+C and start it again, with that address in place of the example. Your tables are kept. On Windows, put “py” and a space in front.
friends-step-invite = Open your table again. Its link and QR code now work from anywhere: send them to your friends.
friends-command = Command
friends-internet-caveat = Such an address changes whenever the tunnel restarts. To get their seat back, each player then puts the new address at the start of their private link.
friends-internet-days = For a game over days: a server
friends-internet-days-how = Run the game on a computer that stays on and has an address of its own, such as a small rented server. The file docs/hosting.md, which comes with the game, takes you through it.
friends-internet-wifi = In one home: Wi-Fi is enough
friends-internet-wifi-how = Press “Allow phones” on the home page of the computer that runs the game. If its firewall asks, allow connections from private networks.
