"""The coach. A move is judged from a `SeatView` alone; only luck looks at hidden tiles."""
