"""The public API: the rules of one round of Farvekaos, by the names they were released with.

The code is in `farvekaos.games.farvekaos.rules`, and what all card games share in
`farvekaos.games.common`.
"""
