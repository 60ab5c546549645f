"""What the card games share: all of a game but its cards, its deal and what laying one does."""
