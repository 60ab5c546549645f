"""The rules of one round. Pure: a round and a move give the next round and what happened."""
