"""Builds the objects of the model, the view and the controller, and connects them."""
