"""What the card games share: the piles, the race for the last card, and their messages."""
