"""The flow of a match, Jack's thread and saving. It draws nothing."""
