"""What each panel of the table shows, as lines of text. No widget is needed to draw one."""
