"""Banko: plates, the numbers called and the prizes, and the `Game` that a room plays."""
