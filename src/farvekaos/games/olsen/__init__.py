"""Olsen: the rules of a round, its messages, and the `Game` that a room plays."""
