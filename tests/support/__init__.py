"""What the tests share: real servers on loopback, child processes and stand-in workers."""
