"""The plain values that the controller hands the view, each built for one viewer."""
