"""One message's life: parse, load, apply, store, send."""
