error-no_golem = This question belongs to The King’s Golem, whose games have a code of 5 letters.
reader-code-ambiguous = The official web and Android apps are reported to read this code differently. We read it as Android does.
