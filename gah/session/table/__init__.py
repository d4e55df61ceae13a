"""The table as one seat sees it, with every price and forecast worked out."""
