"""The long siege: days, problems and arguments, with battles by the calculated-risk rules."""
