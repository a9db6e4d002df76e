"""What the player sees and touches. It knows no rules."""
