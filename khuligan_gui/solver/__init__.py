"""Best play, bots and reviews. No Qt; numpy loads only with the modules that compute."""
