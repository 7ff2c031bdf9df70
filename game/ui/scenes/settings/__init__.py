"""Settings, keys and help, which open over any other scene."""
