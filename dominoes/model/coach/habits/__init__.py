"""The habits that the coach teaches. `families.course_of` finds those of a game."""
