"""Farvekaos: the rules of a round, a match of rounds, and the `Game` that a room plays."""
