### A player's record, and the daily deal and puzzle.

shell-page-record = My record
record-title = Your record
record-empty = Finish a game, and your results will gather here.
record-kept = It is kept in this browser, and travels in the file of your things. Games in which several people shared this device are left out.
record-tally =
    { $played ->
        [one] { $won } of 1 game won
       *[other] { $won } of { $played } games won
    }, best score { $best }
record-only-apart =
    { $played ->
        [one] 1 game of practice
       *[other] { $played } games of practice
    }
record-next = Your next opponent
record-play =
    { $rivals ->
        [one] Play: { $bot }
       *[other] Play: { $rivals } × { $bot }
    }
record-why-first = A fair first opponent.
record-why-stronger = You have been winning. Time for a stronger rival.
record-why-crowd = You have beaten the strongest bot. Try a fuller table.
record-why-top = You have beaten the strongest table there is. Can you do it again?
record-why-confirm = You won the last one. Show that it was no accident.
record-why-revenge = The last game got away. Take your revenge.
record-why-easier = Three losses in a row. Get back into form against an easier rival.
record-opponents = Against each opponent
    .text = A table of different bots counts under its strongest.
record-opponent = Opponent
record-people = People
record-players =
    { $players ->
        [one] 1 player
       *[other] { $players } players
    }
record-won = Won
record-won-of = { $won } of { $played }
record-best = Best
record-best-scores = Best scores
record-scores = Your scores
    .text = Your latest games, the newest on the right. Wins are filled in.
record-losses = Points lost to mistakes
    .text = In the games that you have reviewed. Lower is better.
    .none = This fills only from reviews. After a game, open its review and let it finish: the points that you lost, and where, then gather here.
    .missing =
        { $games ->
            [one] 1 game is missing, because its review has not been opened and finished.
           *[other] { $games } games are missing, because their reviews have not been opened and finished.
        }
    .apart = Games that are counted apart are left out.
    .review = Review: { $result }
record-trend = Your last { $games } average { $now }. The { $games } before them averaged { $before }.
record-costliest = What costs you most
record-per-game = Points lost per game, in your latest reviews.
record-train = Practice it: { $challenge }
record-apart = Counted apart
record-apart-hints = With hints
record-apart-retry = Played on from a position
record-apart-standin = Finished by a bot
record-apart-replayed = Daily deal, played again
record-challenges = Challenges solved
record-latest = Latest games
record-result =
    { $won ->
        [true] Won
       *[false] Lost
    } { $score } : { $against }
record-review = Review
things-count-results =
    { $count ->
        [one] 1 game in your record
       *[other] { $count } games in your record
    }
things-count-days =
    { $count ->
        [one] 1 solved daily puzzle
       *[other] { $count } solved daily puzzles
    }
things-count-challenges =
    { $count ->
        [one] 1 solved challenge
       *[other] { $count } solved challenges
    }

daily-title = Daily deal and puzzle
    .text = One game and one puzzle each day, the same for everyone.
    .start = See today’s
daily-left-both = The same for everyone. Start a streak!
daily-left-streak = Play today to keep it going.
daily-left-deal = The deal is still waiting.
daily-left-puzzle = The puzzle is still waiting.
daily-left-none = Both done. More tomorrow!
daily-streak =
    { $days ->
        [one] 1-day streak
       *[other] { $days }-day streak
    }
daily-no-streak = Start a streak
daily-longest = Longest: { $days }
daily-rule = Solve the puzzle or finish the deal to keep your streak. New ones come at your midnight.
daily-week = The last seven days
daily-day-done = done
daily-day-open = not done
daily-new-day = A new day has begun. What you have started here still counts.
    .open = Open today’s
daily-deal = The deal
    .text = A whole game against the Adept, with the same cards and the same solution for everyone. Your first try counts.
    .start = Play the deal
    .resume = Go on with the deal
    .again = Play it again, for practice
daily-puzzle = The puzzle
daily-share = Share your result
    .text = It gives nothing away.
    .label = Your result
    .send = Share…
daily-share-title = Alchemists, { $date }
daily-share-deal = Deal: { $result }
daily-share-puzzle = Puzzle ({ $level }): { $marks }
daily-listed = Daily deal, { $date }
daily-at-table = Daily result
error-bad_date = “{ $text }” is not a date. Write it like 2026-03-01.
