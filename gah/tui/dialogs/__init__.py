"""What is laid over a screen until it is answered. All are of one kind, `Dialog`."""
