"""The rivals and the modules' boards, at the side of the table."""
