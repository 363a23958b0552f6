"""Tables: who sits at each, what has happened there, and what each of them may be shown."""
