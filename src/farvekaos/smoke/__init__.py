"""Proves that a deployment works, as an outside client: it knows the protocol and nothing more."""

PATIENCE_S = 15.0  # for any one answer, cold start included
MOST_MOVES = 2000  # a round of cards for two takes some fifty


class SmokeFailure(Exception):
    """Its message is one line that names the cause."""
