"""Each route parses, calls the table and answers. /api is public, and /ui is the page's own."""
