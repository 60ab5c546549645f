"""What a game costs on AWS: the real service plays on a made-up clock, and its calls are priced."""
