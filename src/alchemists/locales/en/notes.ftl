### Reading notes.

error-notes_too_big = These notes are over 1 MB, which is the limit.
error-notes_too_many = These notes hold over { $most } facts, which is the limit.
error-notes_not_text = This is not a plain text file. Save the notes as text (.txt).
error-notes_contradict = The notes contradict each other, so no solution is left.
error-notes_line_too_long = Line { $line } is over { $most } characters long. Write one fact per line.
error-notes_not_a_fact = Line { $line }: “{ $text }” is not a fact. A fact looks like “mushroom + toad = red+”, and a comment starts with #.
error-notes_same_ingredient = Line { $line }: a mix takes two different ingredients.
error-notes_unknown_word = Line { $line }: “{ $word }” is not a known word. The nearest is “{ $nearest }”.
error-notes_unfinished = Line { $line } ends too soon. It needs { notes-wanted }.
error-notes_misplaced = Line { $line }: “{ $word }” is out of place. Expected { notes-wanted }.
notes-wanted =
    { $wanted ->
        [verb] “+”, “has” or “is”
        [equals] “=” or “!=”
        [potion] a potion, like red+ or healing
        [aspect] an aspect, like red+
        [sign] a sign, + or -
        [alchemical] an alchemical of three signs, like +-+
        [mark] “out”, “maybe” or “sure”
        [end] “or”, or the end of the line
       *[ingredient] an ingredient, like toad
    }
