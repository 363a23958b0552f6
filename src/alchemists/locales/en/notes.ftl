### Reading notes.

error-notes_too_big = These notes are over 1 MB, which is the limit.
error-notes_too_many = These notes hold over { $most } facts, which is the limit.
error-notes_too_many_lines = These notes are over { $most } lines long, which is the limit.
error-notes_not_text =
    { $kind ->
        [image] This is a picture ({ $format }), and notes cannot be read from a picture. Type them in instead.
        [workbook] This is a spreadsheet’s own file ({ $format }). Save it as CSV, or copy its cells and paste them.
        [document] This is a document ({ $format }), not plain text. Save it as text (.txt), or copy its text and paste it.
        [archive] This is a packed file ({ $format }). Unpack it, or save the notes as text (.txt) or CSV.
        [markup] This is a web page or XML, not plain text. Save it as text (.txt), or copy its text and paste it.
        [json] This is a JSON file, such as a saved game, and not notes. Notes are plain text, one fact per line.
        [other] This file is of the kind { $format }, not plain text. Save the notes as text (.txt).
       *[unknown] This is not a plain text file. Save the notes as text (.txt).
    }
error-notes_rich_text = This rich text (RTF) is too long, is damaged or has words struck out. Remove any such words, and save it as plain text (.txt).
error-notes_contradict = The notes contradict each other, so no solution is left.
error-notes_line_too_long = Line { NUMBER($line, useGrouping: 0) } is over { $most } characters long. Write one fact per line.
error-notes_not_a_fact = Line { NUMBER($line, useGrouping: 0) }: “{ $text }” is not a fact. A fact looks like “mushroom + toad = red+”, and a comment starts with #.
error-notes_same_ingredient = Line { NUMBER($line, useGrouping: 0) }: a mix takes two different ingredients.
error-notes_unknown_word = Line { NUMBER($line, useGrouping: 0) }: “{ $word }” is not a known word. Did you mean “{ $nearest }”?
error-notes_strange_word = Line { NUMBER($line, useGrouping: 0) }: “{ $word }” is not a known word. Expected { notes-wanted }.
error-notes_which_ingredient = Line { NUMBER($line, useGrouping: 0) }: does “{ $word }” mean the { NAME("ingredient", $first) } or the { NAME("ingredient", $second) }? Write that name.
error-notes_too_short = Line { NUMBER($line, useGrouping: 0) }: which ingredient is “{ $word }”? Write more of its name.
error-notes_nothing = Line { NUMBER($line, useGrouping: 0) }: does “{ $word }” mean a neutral potion, or that the golem did not react? Write “neutral”, or start the line with “golem”.
error-notes_lone_dash = Line { NUMBER($line, useGrouping: 0) }: does the dash mean a negative potion, or no result? Write “minus”, or remove the line.
error-notes_and_or = Line { NUMBER($line, useGrouping: 0) }: do all of these hold, or at least one? Put “and” or “or” between them, or give each a line of its own.
error-notes_unsure = Line { NUMBER($line, useGrouping: 0) }: is this a fact or a guess? Leave out the doubt (“{ $word }”), and start a guess with “suppose”.
error-notes_sizes = Line { NUMBER($line, useGrouping: 0) }: the signs say { $signs }, but the sizes are not that alchemical’s (a capital letter is a big aspect). Which is right? The three signs alone are enough.
error-notes_no_cards = Line { NUMBER($line, useGrouping: 0) } tells a result, but not of which ingredients. Start it with them, like “fern + toad:”.
error-notes_trigger = Line { NUMBER($line, useGrouping: 0) }: what the golem reacts to is worked out, not noted. Note its tests, like “golem fern = ears”.
error-notes_odds_count = Line { NUMBER($line, useGrouping: 0) }: a theory takes eight odds, like 60 5 5 5 2 2 2 1.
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
        [result] the result of the mix
        [quality] the quality of the sale: “exact”, “right sign”, “neutral” or “wrong sign”
        [end] “or”, or the end of the line (a remark starts with #)
       *[ingredient] an ingredient: mushroom, fern, toad, bird claw, flower, mandrake, scorpion or raven feather
    }
notes-titled = Read as a title, not as a fact: “{ $title }”

## Share links of another solver

error-link_broken = Fact { $number } of this link cannot be read. The link may have been cut short; copy all of it.
error-link_unknown_fact = Fact { $number } of this link is of an unknown kind, “{ $kind }”.
notes-left_out-zero = Fact { $number } of the link has odds of 0. They are raised to a small number, since a rival’s theory rules nothing out.
