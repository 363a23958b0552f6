error-no_golem = This question belongs to The King’s Golem, whose games have a code of 5 letters.
reader-code-ambiguous = The official web and Android apps are reported to read this code differently. We read it as Android does.
error-reader_not_built = The reader page has not been built. Run scripts/play once, or install the package.
error-export_folder_in_use = { $folder } already holds other files. Name a new or empty folder.
error-reader_history_full = A shared history holds at most { $most } entries. This phone keeps the later ones to itself.
error-bad_reader_key = A shared game’s key is 22 to 64 letters, digits, dashes or underscores.
error-no_reader_game = This server has no such shared game.
error-newer_reader_game = This shared game was stored by a newer version of Alchemists. Upgrade the server to open it.
