"""Does the first finger win, whatever cold starts and networks do? See docs/measurements.md."""
