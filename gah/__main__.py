"""`python -m gah`."""

from gah.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
