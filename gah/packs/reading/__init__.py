"""Reads one pack from its folder or zip, and says where any fault is."""
