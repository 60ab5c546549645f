"""Farvekaos: a fast Danish card game of colours and action cards."""
