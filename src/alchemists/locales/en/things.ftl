### Taking one's things to another browser, and how long a browser keeps them.

things-title = Take my things with me
things-lead = There are no accounts, so your things live in this browser. One file carries them to another, or keeps a spare copy.
things-held = In this browser
    .none = Nothing yet.
things-save = Save them in a file
    .done = Look for { $name } among your downloads, then open it on this page in the other browser.
    .warning = The file holds the keys to your seats. Whoever has it can see your cards and move for you, so keep it to yourself.
things-bring = From another browser
    .text = The file’s things are added to yours. If a notebook differs, you get both versions. Where both browsers have a setting or a taught deck, this one’s stays.
    .open = Open a file
things-came = These came in:
    .updates = What you had is now filled in from the file.
    .nothing = Nothing new came in.
    .from = The file comes from another address, { $site }. Its seats work here only if this is the same server; any others are kept below. A taught deck and joined phones also work only on their own server.
    .unknown = This page cannot take in some of the file: { $names }. Keep the file, and open it where it was made or in a newer version.
things-elsewhere = Games at other addresses
    .text = A seat belongs to the site where its game is played. These keys are kept here, and go into your next file.
    .open = Open game { $number } there

things-count-seats =
    { $count ->
        [one] 1 seat in a game
       *[other] { $count } seats in games
    }
things-count-hosted =
    { $count ->
        [one] the creator’s key to 1 table
       *[other] the creator’s keys to { $count } tables
    }
things-count-elsewhere =
    { $count ->
        [one] 1 game at another address
       *[other] { $count } games at other addresses
    }
things-count-notebooks =
    { $count ->
        [one] 1 notebook
       *[other] { $count } notebooks
    }
things-count-reader =
    { $count ->
        [one] 1 game in the card reader
       *[other] { $count } games in the card reader
    }
things-count-deck = the link to your taught deck
things-count-photos =
    { $count ->
        [one] 1 photo for teaching the camera
       *[other] { $count } photos for teaching the camera
    }
things-count-lesson = your progress in the lesson
things-count-puzzles =
    { $count ->
        [one] 1 puzzle
       *[other] { $count } puzzles
    }
things-count-settings = your settings

things-keeping = Will the browser keep them?
    .kept = This browser has agreed not to delete your things by itself.
    .unsure = This browser may delete your seats, notebooks and progress when it runs short of space.
    .ask = Ask it to keep them
    .refused = The browser has not agreed. It may later, if you bookmark this site or come often.
    .always = Clearing the browser’s data deletes them, and so does closing a private window. A saved file brings them back.
things-week = Safari, and any browser on an iPhone or iPad, may delete your seats, notebooks and progress if you use it on seven days without coming here.
    .how = How to keep them
    .visit = To be safe, come back every week, or save your things in a file now and then.
    .install = Or choose Share, then “Add to Home Screen” (on a Mac, “Add to Dock”). An app opened from there is spared. It starts empty, so save the file here first, and open it in the app.

error-things_foreign = This is not a file of your things. Its name would begin with “alchemists-things”. A downloaded game opens from the home page, and a notebook from the list of notebooks.
error-things_empty = This file is empty. Save it again, or send it once more.
error-things_damaged = This file was cut short or changed on its way, so nothing was taken from it. Save it again, or send it once more.
error-things_archive = This archive holds several files. Unpack it, and open the one whose name begins with “alchemists-things”.
error-things_newer = A newer version of Alchemists made this file, so nothing was taken from it. Open it once this site has been updated.
error-things_newer_here = A newer version of Alchemists saved data in this browser, so nothing was taken from the file. Open it in that version.
error-things_too_large = A file of your things can hold at most { $most } MB, and this is more.
error-things_no_room = This browser’s storage is full or blocked, so your things could not all be taken in. Keep the file, make room, and open it again.
