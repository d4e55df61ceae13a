"""What one seat may know: its view, its question, and why a move is refused."""
