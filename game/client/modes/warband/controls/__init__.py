"""What a person does in each step."""
