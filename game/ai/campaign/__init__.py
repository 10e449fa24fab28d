"""Computer players of the long siege. They fight its battles as those of `risk` do."""
