"""Calculated-risk battles in the window. The long siege shows its battles with these too."""
