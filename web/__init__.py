"""The routes and the page. No rule is decided here."""
