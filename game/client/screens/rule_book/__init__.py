"""The rule book: from the rules' text to pages, and the screen that shows them."""
