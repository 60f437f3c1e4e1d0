"""What each command does, in a module with the name of its module in `commands`."""
