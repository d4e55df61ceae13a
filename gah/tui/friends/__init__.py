"""The table among friends at several computers. A solo game imports none of it."""
