"""The calendar of daily games and the statistics page."""
