arena-playing = Playing
arena-title =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    }, { NAME("variant", $variant) }, seed { $seed }
arena-points = Where the points came from, on average:
arena-repeat = To repeat that game: { $command }
arena-column-bot = Bot
arena-column-wins = Wins
arena-column-share = Share
arena-column-interval = 95% interval
arena-column-score = Mean score
arena-column-reputation = Reputation
arena-column-seals = Seals
arena-column-artifacts = Artifacts
arena-column-grants = Grants
arena-column-gold = Gold

error-arena_crash = { $bot } crashed in the game with seed { $seed }: { $reason }
error-arena_illegal = { $bot } chose “{ $move }” in round { $round } of the game with seed { $seed }. { $reason }
error-arena_process_died = The process that played the game with seed { $seed } died.
error-arena_workers_died = A game keeps killing the cluster’s workers. Run the same seed without --scheduler to find it.
error-arena_counts = A tournament needs at least one game, and the number of workers cannot be negative.
error-arena_bad_seed = “{ $seed }” is not a seed. A seed is a whole number.
error-arena_no_scheduler = No Dask scheduler answers at “{ $address }”. An address looks like tcp://127.0.0.1:8786.
error-arena_scheduler_lost = The Dask scheduler at “{ $address }” stopped answering, so the tournament ends unfinished. Start the scheduler, and run it again.
error-arena_render_mode = “{ $mode }” is not a render mode. The only one is ansi.
error-arena_version = The environment has no version { $version }. Its versions are the numbers 1 and 2.
error-arena_reward = “{ $reward }” is not a reward. The rewards are: { $known }.
error-arena_action = { $action } is not an action. An action is a whole number from 0 to { $highest }.
error-arena_reset_needed = No game is under way. Call reset() to start one.
error-arena_opponent_count = The environment needs 1 to { $most } opponents, not { $given }.
error-arena_opponent = { $given } is not an opponent. Give a bot’s name or its class, so that each game can make its own.
error-arena_vector = This needs an array whose last axis is an observation of version 2 (size { $observation }) or a state (size { $state }). It was given: { $given }.
error-extra_needed = This needs the “{ $extra }” extra. In the project’s folder, run: pip install ".[{ $extra }]"
error-bot_name_form = “{ $name }” does not name a bot. Write module:Class, such as mybot:MyBot for the file mybot.py in this folder.
error-bot_not_loaded = The bot “{ $name }” could not be loaded. { $reason }
error-bot_cannot_choose = “{ $name }” is not a bot: it must be a class with a method choose(view).
