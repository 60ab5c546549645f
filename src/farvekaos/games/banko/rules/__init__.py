"""The rules of Banko, as docs/banko.md has them. Each step gives a new match and its events."""
