"""The public API: the rules of one round of Farvekaos, under the names that they were released with.

The code is in `farvekaos.games.farvekaos.rules`, and the race in `farvekaos.games.common`.
"""
