"""The rules of one round. Pure: a round and a move give the next round and what happened.

Time and randomness are arguments. A move that is not allowed raises `IllegalMove`, and since a
round is never changed in place, that leaves everything as it was.
"""
