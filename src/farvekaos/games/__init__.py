"""The games. Each has a package, and `catalogue` hands them to the service."""
