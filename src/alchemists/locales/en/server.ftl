serve-running = Alchemists is running at { $url } (Ctrl+C stops it).
serve-shared = Other devices open { $url } or scan this:
serve-firewall = If a phone cannot connect, check that it is on the same Wi-Fi, and that this computer’s firewall lets Python accept connections on port { $port }. If the address belongs to another network of yours, give the right one with --public-url.
serve-loopback = Only this computer can open it. To let phones on your Wi-Fi join, add --lan.
serve-no-network = This computer is on no network, so no other device can join yet.

## Starting

error-port_busy = Port { $port } is in use, perhaps by another Alchemists. Stop that one, or choose another port with --port.
error-cannot_listen = Cannot listen on { $host }, port { $port }: { $reason }.
error-bad_public_url = “{ $url }” is not a site’s address. Write one like https://games.example.org.
error-local_public_url = No other device can open { $host }. Use --lan, or the address that your friends would type.
error-bad_proxy = “{ $address }” is not an IP address or a network, like 127.0.0.1 or 10.0.0.0/8.
error-bad_limit = “{ $limit }” is not a limit. Write NAME=N with a number above 0. The names are { $known }.
error-bad_database_url = A database is written as sqlite:///FILE or postgresql://USER@HOST/NAME.
error-cannot_use_database = Cannot keep games in { $place }: { $reason }. Choose another place with --database.
error-newer_database = This database was written by a newer Alchemists, and is left untouched. Upgrade to open it.

## Any request

error-no_such_page = There is nothing at this address.
error-client_not_built = The browser client has not been built. Run scripts/play, or install the package.
error-wrong_method = This address does not take that method.
error-unreadable_body = The request’s body cannot be read. Send a JSON object in UTF-8, as application/json.
error-missing_field = The request lacks “{ $field }”.
error-unknown_field = This request takes no “{ $field }”.
error-bad_field = The value of “{ $field }” is not valid: { $reason }.
error-unstorable_value = The request holds a value that cannot be stored.
error-json_too_deep = JSON may be nested at most { $most } levels deep.
error-json_too_long = JSON may hold at most { $most } values.
error-body_too_large = That is more data than the server takes at once.
error-body_too_slow = The request took too long to arrive. Try again.
error-too_many_requests = Too many requests have come from your address. Wait a moment and try again.
error-server_busy = The server is busy. Try again in a moment.
error-server_fault = Something went wrong on the server. Its log says where.
    .pocket = Something went wrong in the game. Reload the page: your moves are saved.
error-storage_unavailable = The server cannot use its storage just now: the disk may be full, or the database away. It is safe to try again.
error-unknown_token = This link does not open a seat here. It may have been replaced by a new one.

## Backups

serve-backed-up =
    { $count ->
        [one] Saved 1 table to { $file }.
       *[other] Saved { $count } tables to { $file }.
    }
serve-restored =
    { $count ->
        [one] Restored 1 table.
       *[other] Restored { $count } tables.
    }
error-no_database = There is no Alchemists database at { $place }. Name yours with --database.
error-no_backup_folder = There is no folder { $folder } to put the backup in.
error-backup_would_overwrite = { $file } exists and is not an earlier backup, so it is left alone. Choose another name.
error-backup_failed = The backup to { $file } failed: { $reason }.
error-backup_unreadable = Cannot read the backup { $file }: { $reason }.
error-not_a_backup = { $file } is not a sound backup made by “alchemists backup”: it is another kind of file, or its beginning is damaged.
error-backup_damaged = The backup { $file } is damaged: it was cut short or changed after it was made. Nothing was restored. Copy it again, or use another backup.
error-database_not_empty = { $place } already holds data, and is left untouched. Restore into a new database with --database.

## Tables

error-no_such_table = There is no such table. Check that the whole link was copied.
    .pocket = This device has no such game. Each game is kept only where it was played, so a link does not carry it.
error-newer_table = This table was last played on a newer Alchemists, and is left untouched. Upgrade the server to open it.
    .pocket = This game was last played on a newer version, and is left untouched. Close every tab of the game, and open it again while connected.
error-table_damaged = This table’s stored data is damaged. The host can restore it from a backup.
error-seat_needed = Only a player at this table can do that. Open your private link.
error-not_your_seat = That is someone else’s seat.
error-bad_seat = Give each seat exactly one of “name”, “bot” and “open”.
error-bad_player_name = A name is 1 to { $most } characters on one line, and must be visible.
error-table_full = Every seat at this table is taken. You can still watch.
error-bad_title = A table’s title is 1 to { $most } characters on one line, and must be visible.
error-standin_needs_patience = A “standin” plays once the time for a move has run out, so give “patience” too.
error-style_needs_bot = Only a bot with a seat of its own can have a “style”.
error-only_open_kept = Only a seat that is “open” can be “kept_for” someone.
error-seats_kept = The seats that are left are kept for invited friends.
error-invitation_void = This invitation is incomplete or no longer holds. Ask the table’s creator for a new one.
error-seat_taken = Someone has already taken this seat.
error-host_needed = Only the table’s creator can do this.
error-key_reused = This Idempotency-Key was already used for a different request.
error-game_not_started = The game starts once every seat is taken.
error-game_started = The game has begun, so its seats and names stay as they are. A player can still hand their seat to a bot.
error-seat_freed = The seat that this request took has been opened again since. Ask for a seat anew.
error-table_finished = This game is over.
error-table_unfinished = That has to wait until the game is over.
error-table_too_long = This game has had too many undos and changes of seats to take more. It can still be played to its end.
error-move_or_moves = Send either “move” or “moves”.
error-stale_decision = That question is no longer open. Look at the table again.
error-already_answered = That question has already been answered with another move.
error-sequence_reveals = Only the last move of a sequence may draw or reveal something. Nothing was played.
error-bot_has_seat = A bot is playing your seat. Take it back first.
error-nothing_to_undo = There is no move to take back: something has been revealed, or someone else has moved.
error-nobody_replaceable = This table was made without a time limit, so only a player can hand over their own seat.
error-not_absent = That player still has time to answer.
error-no_such_player = “{ $who }” is not exactly one of this table’s players: { $players }.

## The host's own bots

error-own_bot_name_taken = There is already a bot called { $name }. Give your class another name.

## Game files

error-not_a_game_file = This is not the file of a finished Alchemists game, or it is damaged.
error-game_file_too_large = This file is far larger than any game.
error-several_game_files = This ZIP file holds more than one game. Unpack it, and open one of them.
error-unusual_zip = This ZIP file has a password, or is packed in an unusual way. Unpack it, and open the game inside.
error-newer_game_file = This game file is of version { $version }, and this Alchemists reads up to { $known }. Upgrade to open it.
transcript-round = Round { $round }
transcript-handed-over = A bot takes over from { $name }: { $bot }.
transcript-came-back = { $name } is back at the table.
transcript-standin = { $name } (bot)
transcript-yes = yes
transcript-no = no
transcript-solution = Solution
transcript-scores = Scores
transcript-score-parts = reputation { $reputation }, artifacts { $artifacts }, grants { $grants }, gold { $gold }, seals { $seals }
transcript-winners =
    { $count ->
        [one] { $names } wins.
       *[other] { $names } share the win.
    }

## Hints, reviews and retries.

error-no_hints = This table was made without hints.
error-nothing_to_hint = There is no open question to give a hint for.
error-reviews_busy = Many games are being reviewed just now. Try again in a minute.
error-no_such_analysis = This review has not been started.
error-no_such_decision = This seat had nothing to decide at that moment of the game.
error-retry_seats = To play on, give a name for the seat that is to act, and a bot for each other seat.
