"""Games as files and text: the game file, the printout and the spreadsheet."""
