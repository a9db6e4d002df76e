"""The scripts of the guided rounds. Each is in the module that has its game's name."""
