### Looking back on a finished game: the replay, the chart and the review.

replay-title = Replay and review
replay-to-table = To the table
replay-choose = Choose a game file
replay-file-about = Every finished game can be downloaded as one file. Open it here to step through the moves and see what each player could have known.
replay-tab-moves = Replay
replay-tab-scores = Scores
replay-tab-review = Review

replay-eyes = Through whose eyes
replay-everything = Everything shown
replay-position = Round { $round }, move { $move } of { $moves }
replay-slider = Place in the game
replay-back = Previous move
replay-on = Next move
replay-round-back = A round back
replay-round-on = A round on
replay-play = Play
replay-pause = Pause
replay-latest = The latest moves
replay-hinted = { $name } had a hint for this move.
replay-standin = A bot ({ $bot }) made this move for { $name }.

replay-scores-about = Each player’s victory points if the game had ended at that moment, with every seal judged against the solution.
replay-chart = A chart of the scores, move by move. The table below gives them round by round.
replay-after-round = After round

replay-whose = Whose game
replay-show-moment = Show this moment in the replay
replay-absent-to-end = A bot ({ $bot }) played this seat from round { $since } to the end.
replay-absent-within = A bot ({ $bot }) played this seat for a while in round { $since }.
replay-absent = A bot ({ $bot }) played this seat from round { $since } to round { $until }.
replay-by-standin = The move of a bot ({ $bot }), not of the player.
replay-findings = What could be known
replay-known = This player’s facts settled { $known } of the 8 ingredients. Each is shown with its true alchemical.
replay-no-marks = No marks were made by hand, so there are none to compare.
replay-auto-help = The notebook itself crossed out whatever was ruled out.
replay-help-unknown = This older file does not say whether the notebook crossed cells out by itself.
replay-knowable = Knowable from round { $round }.
replay-unknown = No alchemical could be ruled out.
replay-still-open = Still possible at the end:
replay-marked = Marked by hand in round { $round }.
replay-unmarked = Ruled out, the first in round { $round }, but never crossed out by hand:
replay-slip = A slip: the last marks exclude the true alchemical.
replay-guesses = Seals placed on a guess
replay-no-guesses = None: no seal ran a risk.
replay-guess = Round { $round }: a { NAME("seal", $seal) }, when the theory’s chance was { $chance }.
replay-guess-right = The theory was right.
replay-guess-wrong = The theory was wrong.
replay-debunks = Debunks there for the taking
replay-no-debunks = None: no sure debunk was let go.
replay-debunk-apprentice = Round { $round }: asking for its { NAME("color", $color) } aspect was sure to fell this theory.
replay-debunk-master = Round { $round }: showing that { NAME("ingredient", $first) } and { NAME("ingredient", $second) } make { NAME("potion", $potion) } was sure to fell this theory.
replay-debunk-later = The chance was taken later.
