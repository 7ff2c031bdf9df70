"""What every scene builds on: the stack, the destinations, dialogs and loading."""
