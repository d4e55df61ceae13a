"""The words that no printed card uses. A module here is imported when a pack names one."""
