"""What finished matches add up to: statistics, the daily calendar and results to share."""
