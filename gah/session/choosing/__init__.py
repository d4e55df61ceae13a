"""The question that a seat is asked, and what each answer would bring."""
