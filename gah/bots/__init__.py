"""Computer players, which see only what their seat sees. Private."""
