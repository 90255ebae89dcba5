"""Work on a Pico, as jobs that the command and Your Pico both carry out. See `remote`."""
