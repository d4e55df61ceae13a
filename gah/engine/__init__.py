"""The rules: state, moves, effects and scoring. Private; use `gah` or `gah.plugin`."""
