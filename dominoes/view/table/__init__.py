"""The felt and everything on it: a Graphics View scene that moves toward each snapshot."""
