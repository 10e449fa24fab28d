"""The `escalade` command, one module a subcommand."""
