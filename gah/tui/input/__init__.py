"""What stands between the terminal and the app: from bytes to keys and clicks that were meant."""
