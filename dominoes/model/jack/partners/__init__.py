"""The levels in Partners. Each seat gets its own view: partners share only the table."""
