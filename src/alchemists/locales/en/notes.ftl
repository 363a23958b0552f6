### Reading notes.

error-notes_too_big = These notes are over 1 MB, which is the limit.
error-notes_too_many = These notes hold over { $most } facts, which is the limit.
error-notes_too_many_lines = These notes are over { $most } lines long, which is the limit.
error-notes_not_text = This is not a plain text file. Save the notes as text (.txt).
error-notes_contradict = The notes contradict each other, so no solution is left.
error-notes_line_too_long = Line { NUMBER($line, useGrouping: 0) } is over { $most } characters long. Write one fact per line.
error-notes_not_a_fact = Line { NUMBER($line, useGrouping: 0) }: “{ $text }” is not a fact. A fact looks like “mushroom + toad = red+”, and a comment starts with #.
error-notes_same_ingredient = Line { NUMBER($line, useGrouping: 0) }: a mix takes two different ingredients.
error-notes_unknown_word = Line { NUMBER($line, useGrouping: 0) }: “{ $word }” is not a known word. The nearest is “{ $nearest }”.
error-notes_unfinished = Line { NUMBER($line, useGrouping: 0) } ends too soon. It needs { notes-wanted }.
error-notes_misplaced = Line { NUMBER($line, useGrouping: 0) }: “{ $word }” is out of place. Expected { notes-wanted }.
error-notes_odds_zero = Line { NUMBER($line, useGrouping: 0) }: odds cannot be 0, since a theory rules nothing out. Write a small number instead.
error-notes_odds_range = Line { NUMBER($line, useGrouping: 0) }: odds must lie between 0.000001 and 1000000.
notes-wanted =
    { $wanted ->
        [verb] “+”, “has” or “is”
        [equals] “=” or “!=”
        [potion] a potion, like red+ or healing
        [aspect] an aspect, like red+
        [sign] a sign, + or -
        [alchemical] an alchemical of three signs, like +-+
        [mark] “out”, “maybe” or “sure”
        [reaction] “ears”, “chest”, “both” or “nothing”
        [answer] “yes” or “no”
        [odds] eight odds, like 60 5 5 5 2 2 2 1
        [end] “or”, or the end of the line
       *[ingredient] an ingredient, like toad
    }

## Share links of another solver

error-link_broken = Fact { $number } of this link cannot be read. The link may have been cut short; copy all of it.
error-link_unknown_fact = Fact { $number } of this link is of an unknown kind, “{ $kind }”.
notes-left_out-rival = Fact { $number } of the link is left out: it is a guess about a rival’s theory.
notes-left_out-golem = Fact { $number } of the link is left out: it is evidence about the golem.
notes-left_out-weighting = Fact { $number } of the link is kept, but without its weighting of the odds.
