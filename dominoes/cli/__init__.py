"""The command line. Its subcommands import no Qt and need no display."""
