"""Computer players of calculated-risk battles."""
