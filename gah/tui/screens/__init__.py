"""The screens around the table. Each is imported only when it is opened."""
