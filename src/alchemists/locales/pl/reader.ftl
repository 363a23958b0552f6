error-no_golem = To pytanie należy do dodatku Królewski golem, w którym kod gry ma 5 liter.
reader-code-ambiguous = Oficjalna aplikacja podobno odczytuje ten kod inaczej w przeglądarce, a inaczej na Androidzie. My czytamy go jak Android.
