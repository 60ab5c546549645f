"""The rules of Banko, as docs/rules.md has them. Each step gives a new match and its events."""
