### The notebook, on its own page and beside the table.

error-help_level_too_low = Explanations come with the Auto and Advisor levels of help.
error-notes_full = Your notes at this table may have { $most } characters at most. Remove some to make room.
error-nothing_to_explain = The notes do not settle that, so there is nothing to explain yet.

notebook-title = Notebook
notebook-tab-sheet = Sheet
notebook-tab-notes = Notes
notebook-tab-board = Table
notebook-tab-golem = Golem
notebook-tab-trust = Trust
notebook-tab-advice = Advice
notebook-history-undo = Undo
notebook-history-redo = Redo
notebook-waiting = The server is not answering. Your entries are kept, and deductions are waiting for it.
    .pocket = Your entries are kept. Deductions will appear once the game has loaded.

## Levels of help

notebook-level = Help
notebook-level-shown = Help: { $level }
notebook-level-pencil = Pencil
    .about = As in the box: you make every mark yourself.
notebook-level-check = Check
    .about = Points out marks that do not follow from the evidence, and notes that clash.
notebook-level-auto = Auto
    .about = Fills in the grid, and explains every cell.
notebook-level-advisor = Advisor
    .about = Also gives the odds, and advice on what to mix, sell, publish, debunk and exhibit.
notebook-level-agreement = Deducing is the game, so agree on the level with the other players.

## The sheet

notebook-triangle = Results triangle
notebook-grid = Deduction grid
notebook-first-hint = Tap two ingredients, then their potion.
notebook-pair = { NAME("ingredient", $first) } and { NAME("ingredient", $second) }
notebook-unmixed = { notebook-pair }: no result yet
notebook-deduced = { $fact } (deduced)
notebook-cell-out =
    { $assumed ->
        [true] Ruled out by an assumption
       *[false] Ruled out
    }
notebook-cell-sure =
    { $assumed ->
        [true] Certain under an assumption
       *[false] Certain
    }
notebook-cell-slip = That does not follow from the evidence
notebook-marked-out = You crossed it out
notebook-marked-maybe = You marked it “maybe”
notebook-marked-sure = You marked it “sure”
notebook-glance-out = crossed out in your notebook
notebook-glance-maybe = a maybe in your notebook
notebook-glance-sure = certain in your notebook
notebook-glance-mix = Your notebook says that these make { NAME("potion", $potion) }
notebook-pen = What a tap on the grid marks
notebook-pen-out = Cross out
notebook-pen-maybe = Maybe
notebook-pen-sure = Sure
notebook-pen-none = None
notebook-own-mark = Your own mark here
notebook-sheet-hint = Tap a cell to mark it, and again to rub the mark out.
notebook-sheet-hint-auto = Faded cells are ruled out: tap one to learn why. Tap an open cell to mark it.
notebook-sheet-hint-dashed = Potions in dashed rings are deduced.
notebook-sheet-hint-striped = Striped and dotted cells rest on an assumption.
notebook-clear = Rub out all my marks
notebook-cleared =
    { $count ->
        [one] One mark is rubbed out.
       *[other] { $count } marks are rubbed out.
    }
notebook-slips =
    { $count ->
        [one] One mark, flagged “!”, does not follow from the evidence.
       *[other] { $count } marks, flagged “!”, do not follow from the evidence.
    }
notebook-worlds =
    { $count ->
        [one] One solution remains.
       *[other] { $count } solutions remain.
    }
notebook-why-out = Why is this ruled out?
notebook-why-sure = Why is this certain?
notebook-why-facts =
    { $count ->
        [one] One note is enough
       *[other] { $count } notes are enough
    }
notebook-why-maybe-fewer = None of these is spare, but a different and shorter list may exist.
notebook-why-steps = Step by step

## Notes

notebook-fact-makes =
    { $denied ->
        [true] { notebook-pair } do not make { $what }
       *[false] { notebook-pair } make { $what }
    }
notebook-fact-has = { NAME("ingredient", $first) } has a { $what }
notebook-fact-is =
    { $denied ->
        [true] { NAME("ingredient", $first) } is not { $what }
       *[false] { NAME("ingredient", $first) } is { $what }
    }
notebook-fact-shines =
    { $solar ->
        [true] { NAME("ingredient", $first) } is solar
       *[false] { NAME("ingredient", $first) } is lunar
    }
notebook-fact-golem_test =
    { $reaction ->
        [ears] Only the golem’s ears react to { NAME("ingredient", $first) }
        [chest] Only the golem’s chest reacts to { NAME("ingredient", $first) }
        [both] The golem’s ears and chest react to { NAME("ingredient", $first) }
       *[nothing] The golem does not react to { NAME("ingredient", $first) }
    }
notebook-fact-animation =
    { $denied ->
        [true] { notebook-pair } do not animate the golem
       *[false] { notebook-pair } animate the golem
    }
notebook-weighted = weighted
notebook-assumption = Suppose
notebook-no-notes = Nothing is noted yet.
notebook-show-more = Show older notes
notebook-count-this = Count this: { $fact }
notebook-edit-this = Change: { $fact }
notebook-remove-this = Remove: { $fact }
notebook-removed = Removed: { $fact }
notebook-replaced = Replaced: { $fact }
notebook-clash-brief = Your notes clash, so nothing can be deduced.
notebook-disproved-brief = The facts disprove an assumption.
notebook-show-trouble = Show
notebook-flag-clash = Clashes with other notes
notebook-flag-disproved = Disproved, so not counted
notebook-clash =
    { $count ->
        [one] This note cannot be true. Change it, switch it off or remove it.
       *[other] These notes cannot all be true. Change one, switch it off or remove it.
    }
notebook-disproved =
    { $count ->
        [one] The facts disprove this assumption, so it no longer counts.
       *[other] The facts disprove these assumptions, so they no longer count.
    }

## Entering a note

notebook-add = Add a note
notebook-suppose = Suppose that…
notebook-edit = Change the note
notebook-save = Save
notebook-save-title = Save your change?
notebook-discard = Don’t save
notebook-unfinished = The changed note is not complete. Close this question to finish it.
notebook-comment = Your comment
notebook-claim = What the note says
notebook-claim-one = This one
notebook-claim-any = One of these
notebook-claim-none = None of these
notebook-replace-title = Replace the note?
notebook-replace-old = Noted before
notebook-replace-new = New
notebook-replace-hint = The same cards always give the same result, so they cannot both be true.
notebook-replace = Replace
notebook-keep-both = Keep both
notebook-kind = Kind of note
notebook-kind-mix = A mix of two ingredients
notebook-kind-has = One aspect, as a debunk shows it
notebook-kind-periscope = A card seen through the Periscope
notebook-kind-light = Solar or lunar
notebook-kind-golem = A test of the golem
notebook-kind-animate = An attempt to animate the golem
notebook-kind-is = Which alchemical it is
notebook-only-assumed = Only suppose so
notebook-way = What happened
notebook-way-potion = Potion
notebook-way-sale = Sale
notebook-way-debunk = Debunk
notebook-ask-potion = Which potion came out?
notebook-ask-sale = Which potion was offered?
notebook-ask-debunk = Which potion was asked about?
notebook-ask-aspect = Which aspect does it have?
notebook-ask-alchemicals = Pick one alchemical or more
notebook-ask-ingredients =
    { $count ->
        [1] Pick the ingredient
       *[other] Pick two ingredients
    }
notebook-reader-showed = The card reader showed
notebook-yes = Yes
notebook-no = No
notebook-answer-solar = Solar
notebook-answer-lunar = Lunar
notebook-answer-ears = Only the ears
notebook-answer-chest = Only the chest
notebook-answer-both = Ears and chest
notebook-answer-nothing = Nothing reacts
notebook-answer-lives = It lives
notebook-answer-still = It does not stir
notebook-it-is =
    { $count ->
        [1] It is this one
       *[other] It is one of these
    }
notebook-it-is-not =
    { $count ->
        [1] It is not
       *[other] It is none of these
    }
notebook-type = Type or paste
notebook-type-example =
    mushroom + toad = healing
    fern has green-
    suppose toad is +-+
notebook-type-hint = One fact per line, or a share link from alchemistsSolver.
notebook-type-add = Add these lines
notebook-typed-added = The lines are added.
notebook-typed-waiting = These lines are kept, and will be added when the server answers.
    .pocket = These lines are kept, and will be added once the game has loaded.

## The hand and the theories

notebook-hand = Ingredients in your hand
notebook-theories = Published theories
notebook-theory-of = Theory of the { NAME("ingredient", $ingredient) }
notebook-ask-theory = Which alchemical does it claim?
notebook-no-theory = Remove the theory
notebook-board-hint = These prove nothing. The Advisor uses them to pick your mixes and to check the theories.

## Several notebooks

notebook-shelf = Your notebooks
notebook-default-name = Game, { $date }
notebook-name = Name of this notebook
notebook-export = Export
notebook-import = Import
notebook-new = New
notebook-others = Another notebook
notebook-delete = Delete
notebook-delete-title = Delete this notebook?
notebook-delete-text = “{ $name }” and all its notes will be deleted.
notebook-deleted = Deleted the notebook “{ $name }”.
notebook-kept-here = Notebooks are kept in this browser only, and a browser may delete them. Export one to keep a copy, or all with “My things” in the menu.
notebook-facts =
    { $count ->
        [one] { $count } note
       *[other] { $count } notes
    }

## Advice

advice-none = Advice comes once the notes agree and the server has read them.
    .pocket = Advice comes once the notes agree and have been read.
advice-assuming = All of this holds only if your assumptions are true.
advice-topics = Advice on
advice-topic-mix = Mix
advice-topic-sell = Sell
advice-topic-publish = Publish
advice-topic-debunk = Debunk
advice-only-hand = Only with the cards in my hand
advice-experiments-hint = The most telling first. Each bit halves the solutions that remain, on average.
advice-experiment = { $bits } bits · { $negative } negative
advice-more-experiments =
    { $count ->
        [one] One more pair
       *[other] { $count } more pairs
    }
advice-nothing-to-learn = You already know what each of these pairs makes.
advice-recipes-hint = The best pair for each potion, and its chance of meeting each guarantee. “Wrong sign” is always met.
advice-wanted = wanted
advice-seals-hint = The likeliest theory that is free, or the one published, and the points that each seal can expect at the end.
advice-published = published
advice-seal =
    { $seal ->
        [gold] Certain: safe to star.
        [none] Right with a chance of { $chance }. No seal is safe.
       *[other] Right with a chance of { $chance }. A { NAME("seal", $seal) } is safe.
    }
advice-no-theories = No theory is published.
advice-doubt =
    { $verdict ->
        [right] Certainly right.
        [wrong] Certainly wrong.
        [likely] Probably wrong ({ $chance }).
       *[possibly] Wrong with a chance of { $chance }.
    }
advice-as-apprentice = Apprentice variant.
advice-as-master = Master variant.
advice-apprentice = Ask for the { NAME("color", $color) } aspect. Chance that the theory falls: { $chance }.
advice-master =
    { $outcome ->
        [falls] Ask whether { notebook-pair } make { NAME("potion", $potion) }. Chance that the theory falls: { $chance }.
       *[success] Ask whether { notebook-pair } make { NAME("potion", $potion) }. Chance of success, a conflict included: { $chance }; that this theory falls: { $fells }.
    }
advice-no-demonstration = No mix can show it now.

## Rivals' theories as evidence

advice-weighted = These chances rest on weights, such as your trust in a theory. What is certain or ruled out never does.
notebook-sheet-hint-weighted = Chances with ≈ rest on your trust in theories, or other weights. Faded and framed cells never do.
notebook-chance-weighted = about { $chance }, with weights
trust-title = How far do you trust each theory?
trust-hint = Trust moves the chances and the advice. It never makes anything certain or rules it out.
trust-none = Ignore it
trust-right = Probably right
trust-hedge = Hedging { NAME("color", $color) }
trust-guess = A guess
trust-bluff = A bluff
trust-typed = Type the odds
trust-typed-hint = A solution is so many times likelier if, in it, the theory is:
trust-fate-right = Right
trust-fate-wrong-in = Wrong only in { NAME("color", $color) }
trust-fate-right-in = Right only in { NAME("color", $color) }
trust-fate-wrong = All wrong
trust-bad-odds = Each must be a number from { $least } to { $most }. None can be 0, since a theory rules nothing out.

## The exhibition

error-advisor_needed = This advice comes with the Advisor level of help.
error-bad_exhibits = A player can make 0 to { $most } exhibits.
advice-topic-exhibit = Exhibit
advice-exhibits = How many exhibits at most
advice-exhibit-hand = Tap each card that you hold, once per copy
advice-exhibit-held = Your hand: tap a card to take it out
advice-exhibit-reputation = Your reputation, which sets what a miss costs
advice-exhibit-shown = Potions exhibited already: { $count }
advice-exhibit-own = By you
advice-exhibit-rivals = By rivals
advice-exhibit-expected = Expected reputation: { $reputation }
advice-exhibit-hint = It assumes that no rival gets there first with a potion that is still free.
advice-no-exhibits = No exhibit from this hand is worth its risk.
advice-both-signs = Both signs of { NAME("color", $color) }
