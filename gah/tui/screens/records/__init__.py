"""The records: what the finished games say, page by page."""
