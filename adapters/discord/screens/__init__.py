"""What each kind of message holds. These only build screens, and send nothing."""
