"""What every scene stands on: the stack, the destinations, dialogs and loading."""
