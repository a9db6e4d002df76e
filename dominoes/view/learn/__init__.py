"""The list of lessons, and the page on which a lesson or a drill is played."""
