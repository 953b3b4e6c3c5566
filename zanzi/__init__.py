"""The command line, which starts the parts and joins them."""
