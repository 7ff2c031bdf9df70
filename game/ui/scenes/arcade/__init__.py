"""The screens of the arcade modes."""
