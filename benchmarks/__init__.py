"""Measurements. `make bench`, `make bench-race`, `make soak` and `make cost` run them."""
