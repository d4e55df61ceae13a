"""The exit statuses beside 0."""

PROBLEM, WRONG_USAGE, INTERRUPTED = 1, 2, 130
