"""The public contract: what a device may send, and what it is told. See docs/protocol.md."""
