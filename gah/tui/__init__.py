"""The Textual app. It knows no rules. Private."""
